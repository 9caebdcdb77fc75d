import type { Settings } from '@baton/contract';
import { ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMachine } from '../api/queries.ts';
import { AgentName } from '../ui/agent-mark.tsx';
import { firstClick, IconButton } from '../ui/button.tsx';
import { Select } from '../ui/select.tsx';
import { Row } from './layout.tsx';
import { useChoices } from './use-save-settings.ts';

/** Where a handoff goes, and where it goes instead when that agent is at its limit. */
export function AgentOrder({ settings }: { settings: Settings }): ReactNode {
  const [{ defaultAgent, agentOrder }, choose] = useChoices(settings);
  const offered = useMachine().agents.filter(({ name, path }) => path !== null || name === defaultAgent);
  const ordered = [
    ...new Set([...agentOrder.flatMap((name) => offered.filter((each) => each.name === name)), ...offered]),
  ];
  const moveUp = (place: number): void => {
    const names = ordered.map(({ name }) => name);
    names.splice(place - 1, 0, ...names.splice(place, 1));
    choose({ agentOrder: names });
  };

  return (
    <>
      <Row label="Agent" hint="An agent at its usage limit is passed over.">
        <Select
          label="Default agent"
          value={defaultAgent ?? ''}
          options={[
            { value: '', label: 'The session’s own' },
            ...offered.map(({ name, label }) => ({ value: name, label })),
          ]}
          onChange={(name) => choose({ defaultAgent: name || null })}
          className="grow"
        />
      </Row>
      {ordered.length > 1 && (
        <Row label="Order of agents" hint="The first that is not at its limit takes over.">
          <ol aria-label="Order of agents" className="grow">
            {ordered.map(({ name, label }, place) => (
              <li key={name} className="flex h-7 items-center justify-between">
                <AgentName agent={name} />
                {place > 0 && (
                  <IconButton label={`Move ${label} up`} icon={ArrowUp} onClick={firstClick(() => moveUp(place))} />
                )}
              </li>
            ))}
          </ol>
        </Row>
      )}
    </>
  );
}
