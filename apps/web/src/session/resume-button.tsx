import type { AgentInfo, Session } from '@baton/contract';
import { whenAhead } from '@baton/contract/limit-wording';
import { ChevronDown, GitFork } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLimits } from '../api/limits.ts';
import { useAgent, useMachine } from '../api/queries.ts';
import { AgentMark } from '../ui/agent-mark.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { Menu, MenuItem, MenuSeparator } from '../ui/menu.tsx';
import { useShortcut } from '../ui/shortcuts.ts';
import { useResume } from './use-resume.tsx';

/** Another agent to suggest when the session's own is missing or at its limit. */
function useStandIn(session: Session): AgentInfo | undefined {
  const { agents } = useMachine();
  const available = useLimits()?.available ?? [];
  return available.includes(session.agent) ? undefined : agents.find(({ name }) => name === available[0]);
}

export function ResumeButton({ session }: { session: Session }): ReactNode {
  const { agents } = useMachine();
  const own = useAgent(session.agent);
  const suggested = useStandIn(session);
  const resume = useResume(session);
  const limits = useLimits()?.limits;
  function limitHint(name: string): string | undefined {
    const limit = limits?.find(({ agent, reached }) => agent === name && reached);
    return limit && (limit.resetsAt ? `Back ${whenAhead(limit.resetsAt)}` : 'At its limit');
  }
  const resumeNow = (): void => resume.start({ to: suggested?.name });
  useShortcut('r', resumeNow, !resume.isPending);

  return (
    <div className="flex">
      <Button busy={resume.isPending} onClick={resumeNow} aria-keyshortcuts="R" className="rounded-r-none">
        {suggested ? `Resume in ${suggested.label}` : 'Resume'}
      </Button>
      <Menu
        trigger={
          <IconButton
            label="Other ways to resume"
            icon={ChevronDown}
            variant="secondary"
            size="md"
            className="-ml-px w-7 rounded-l-none"
          />
        }
      >
        {agents.some(({ name }) => name === session.agent) && (
          <>
            <MenuItem icon={<AgentMark agent={session.agent} />} onSelect={() => resume.start({})}>
              Resume in {own.label}
            </MenuItem>
            <MenuItem
              icon={<GitFork size={14} />}
              hint="Leaves this one as it is"
              onSelect={() => resume.start({ fork: true })}
            >
              Fork
            </MenuItem>
            <MenuSeparator />
          </>
        )}
        {agents
          .filter(({ name, path }) => path !== null && name !== session.agent)
          .map(({ name, label }) => (
            <MenuItem
              key={name}
              icon={<AgentMark agent={name} />}
              hint={limitHint(name)}
              onSelect={() => resume.start({ to: name })}
            >
              Resume in {label}
            </MenuItem>
          ))}
      </Menu>
      {resume.remedy}
    </div>
  );
}
