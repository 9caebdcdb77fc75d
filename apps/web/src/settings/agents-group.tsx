import type { AgentInfo, AgentVersions, Settings } from '@baton/contract';
import { useQuery } from '@tanstack/react-query';
import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { resource, useMachine } from '../api/queries.ts';
import { AgentName } from '../ui/agent-mark.tsx';
import { Badge } from '../ui/badge.tsx';
import { IconButton } from '../ui/button.tsx';
import { useFoldedAgents } from '../ui/folded-agents.tsx';
import { tildePath } from '../ui/format.ts';
import { Spinner } from '../ui/spinner.tsx';
import { copyText } from '../ui/toast.ts';
import { formatArguments, parseArguments } from './arguments.ts';
import { Group, Row } from './layout.tsx';
import { SavedInput } from './saved-input.tsx';
import { useSaveSettings } from './use-save-settings.ts';

const versionsQuery = resource<AgentVersions>(['agent-versions'], '/agents/versions');

function Version({ agent }: { agent: AgentInfo }): ReactNode {
  const { data, isPending } = useQuery(versionsQuery);
  if (agent.path === null) return <Badge>Not installed</Badge>;
  return isPending ? <Spinner /> : <Badge tone="ok">{data?.versions[agent.name] ?? 'Installed'}</Badge>;
}

function InstallCommand({ agent }: { agent: AgentInfo }): ReactNode {
  return (
    <span className="flex flex-wrap items-center gap-1">
      <code className="text-xs">{agent.installCommand}</code>
      <IconButton
        label={`Copy the command that installs ${agent.label}`}
        icon={Copy}
        onClick={() => copyText(agent.installCommand)}
        className="-my-1"
      />
      {agent.installNote && <span className="w-full">{agent.installNote}</span>}
    </span>
  );
}

export function AgentsGroup({ settings: { agentArgs } }: { settings: Settings }): ReactNode {
  const { home } = useMachine();
  const { agents, fold } = useFoldedAgents();
  const save = useSaveSettings({ showsError: true });
  return (
    <Group
      id="agents"
      title="Agents"
      about="Extra arguments, such as a permission mode, are added each time Baton starts the agent."
    >
      {agents
        .filter(({ isOwnCommand }) => !isOwnCommand)
        .map((agent) => (
          <Row
            key={agent.name}
            label={
              <span className="flex items-center gap-2">
                <AgentName agent={agent.name} />
                <Version agent={agent} />
              </span>
            }
            hint={
              agent.path === null ? (
                <InstallCommand agent={agent} />
              ) : (
                <code className="text-xs">{tildePath(agent.path, home)}</code>
              )
            }
          >
            <SavedInput
              label={`Extra arguments for ${agent.label}`}
              placeholder="Extra arguments"
              value={formatArguments(agentArgs[agent.name] ?? [])}
              onSave={(text) =>
                save.mutateAsync((saved) => ({ agentArgs: { ...saved.agentArgs, [agent.name]: parseArguments(text) } }))
              }
            />
          </Row>
        ))}
      {fold}
    </Group>
  );
}
