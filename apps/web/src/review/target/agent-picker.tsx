import type { AgentInfo, Target } from '@baton/contract';
import { type ReactNode, useId, useState } from 'react';
import { machineQuery } from '../../api/queries.ts';
import { queryClient } from '../../api/query-client.ts';
import { AgentMark } from '../../ui/agent-mark.tsx';
import { Button } from '../../ui/button.tsx';
import { cx } from '../../ui/cx.ts';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { useFoldedAgents } from '../../ui/folded-agents.tsx';
import { LimitLines } from '../../ui/limit-lines.tsx';
import { Section } from '../../ui/section.tsx';
import { Select } from '../../ui/select.tsx';
import { copyText } from '../../ui/toast.ts';
import { Field } from './field.tsx';

const ANOTHER_MODEL = ' ';
const TILE =
  'relative flex h-8.5 grow basis-2/5 items-center gap-1.5 rounded-lg border px-2.5 whitespace-nowrap hover:bg-hover';

export interface TargetProps {
  target: Target;
  onChange: (change: Partial<Target>) => void;
}

function InstallDialog({ agent, onClose }: { agent: AgentInfo; onClose: () => void }): ReactNode {
  function lookAgain(): void {
    queryClient.invalidateQueries(machineQuery);
    onClose();
  }
  return (
    <Dialog title={`Install ${agent.label}`} onClose={onClose}>
      <p className="text-soft">
        Baton did not find it on its PATH. Run this in a terminal, and start it once to log in.
      </p>
      <pre className="mt-3 rounded-md border bg-panel px-3 py-2 text-sm whitespace-pre-wrap">
        {agent.installCommand}
      </pre>
      {agent.installNote && <p className="mt-3 text-soft">{agent.installNote}</p>}
      <DialogActions>
        <Button onClick={lookAgain}>Look again</Button>
        <Button variant="primary" onClick={() => copyText(agent.installCommand)}>
          Copy the command
        </Button>
      </DialogActions>
    </Dialog>
  );
}

function ModelAndEffort({ agent, target: { model, effort }, onChange }: TargetProps & { agent: AgentInfo }): ReactNode {
  const [naming, setNaming] = useState(false);
  const known = (chosen: string | null, offered: string[]): string[] =>
    [...new Set([...offered, chosen ?? ''])].filter(Boolean);
  const efforts = known(effort, agent.efforts);

  function choose(value: string): void {
    setNaming(value === ANOTHER_MODEL);
    if (value !== ANOTHER_MODEL) onChange({ model: value || null });
  }

  return (
    <div className="grid grid-cols-2 gap-1.5">
      <Select
        label="Model"
        value={naming ? ANOTHER_MODEL : (model ?? '')}
        className={cx(efforts.length === 0 && 'col-span-2')}
        options={[
          { value: '', label: 'Default model' },
          ...known(model, agent.models).map((value) => ({ value, label: value })),
          { value: ANOTHER_MODEL, label: 'Another model…' },
        ]}
        onChange={choose}
      />
      {efforts.length > 0 && (
        <Select
          label="Effort"
          value={effort ?? ''}
          options={[
            { value: '', label: 'Default effort' },
            ...efforts.map((value) => ({ value, label: `Effort: ${value}` })),
          ]}
          onChange={(value) => onChange({ effort: value || null })}
        />
      )}
      {naming && (
        <Field
          aria-label="Model id"
          placeholder={`A model id, as ${agent.label} names it`}
          value={model ?? ''}
          onCommit={(value) => onChange({ model: value || null })}
          className="col-span-2"
        />
      )}
    </div>
  );
}

export function AgentPicker({ target, onChange }: TargetProps): ReactNode {
  const { agents, fold } = useFoldedAgents(target.agent);
  const group = useId();
  const [installing, setInstalling] = useState<AgentInfo>();
  const chosen = agents.find(({ name }) => name === target.agent);
  const frameOf = (agent: AgentInfo): string =>
    agent === chosen ? 'border-accent font-semibold ring-1 ring-accent' : 'border-line-strong';

  return (
    <Section label="Continue in">
      <div role="radiogroup" aria-label="Agent" className="flex flex-wrap gap-1.5 empty:hidden">
        {agents
          .filter(({ path }) => path !== null)
          .map((agent) => (
            <label
              key={agent.name}
              className={cx(
                TILE,
                frameOf(agent),
                'bg-raised outline-offset-2 outline-link has-focus-visible:outline-2',
              )}
            >
              <input
                type="radio"
                name={group}
                checked={agent === chosen}
                onChange={() => onChange({ agent: agent.name })}
                className="absolute inset-0 size-full cursor-pointer opacity-0"
              />
              <AgentMark agent={agent.name} />
              {agent.label}
            </label>
          ))}
      </div>
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {agents
          .filter(({ path, isOwnCommand }) => path === null && !isOwnCommand)
          .map((agent) => (
            <button
              key={agent.name}
              type="button"
              aria-label={`How to install ${agent.label}`}
              onClick={() => setInstalling(agent)}
              className={cx(TILE, frameOf(agent), 'border-dashed text-muted')}
            >
              <AgentMark agent={agent.name} />
              {agent.label}
              <span className="ml-auto text-sm font-normal text-link">Install</span>
            </button>
          ))}
      </div>
      {fold}
      <LimitLines />
      {chosen && !chosen.isOwnCommand && (
        <ModelAndEffort key={chosen.name} agent={chosen} target={target} onChange={onChange} />
      )}
      {installing && <InstallDialog agent={installing} onClose={() => setInstalling(undefined)} />}
    </Section>
  );
}
