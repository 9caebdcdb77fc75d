import { MAX_BRIEF_TOKENS, MIN_BUDGET_TOKENS, type Settings } from '@baton/contract';
import type { ReactNode } from 'react';
import { useMachine } from '../api/queries.ts';
import { formatCount } from '../ui/format.ts';
import { Select } from '../ui/select.tsx';
import { AgentOrder } from './agent-order.tsx';
import { Group, Row } from './layout.tsx';
import { SavedInput } from './saved-input.tsx';
import { useChoices, useSaveSettings } from './use-save-settings.ts';

const WRITERS: { value: Settings['writer'] | 'ask'; label: string; hint: string }[] = [
  { value: 'ask', label: 'Ask in the review', hint: 'Drafts are written offline, and the review offers a model.' },
  {
    value: 'auto',
    label: 'Automatic',
    hint: 'The session’s own agent; at its limit, the model below or else the next agent. It spends their quota.',
  },
  { value: 'rules', label: 'Offline', hint: 'Instant, and nothing leaves this machine.' },
  { value: 'model', label: 'A model', hint: 'The model below reads the offline brief, with secrets masked.' },
  { value: 'self', label: 'The session’s own agent', hint: 'It writes in a throwaway fork, with your login.' },
];

export function DefaultsGroup({ settings }: { settings: Settings }): ReactNode {
  const [chosen, choose] = useChoices(settings);
  const { terminal, budget } = chosen;
  const writer = chosen.offersModel ? 'ask' : chosen.writer;
  const saveTyped = useSaveSettings({ showsError: true });
  const terminals = useMachine().terminals.map(({ name, label }) => ({ value: name, label }));
  if (!terminals.some(({ value }) => value === terminal))
    terminals.push({ value: terminal, label: `${terminal} (not available now)` });

  return (
    <Group id="defaults" title="Handoffs" about="What a new draft starts with. You can change each in the review.">
      <AgentOrder settings={settings} />
      <Row label="Terminal" hint="Where agents open, also on Resume.">
        <Select
          label="Terminal"
          value={terminal}
          options={terminals}
          onChange={(value) => choose({ terminal: value })}
          className="grow"
        />
      </Row>
      <Row
        label="Budget"
        hint={`Tokens in a brief, from ${formatCount(MIN_BUDGET_TOKENS)} to ${formatCount(MAX_BRIEF_TOKENS)}.`}
      >
        <SavedInput
          label="Budget"
          type="number"
          required
          min={MIN_BUDGET_TOKENS}
          max={MAX_BRIEF_TOKENS}
          value={String(budget)}
          onSave={(text) => saveTyped.mutateAsync({ budget: Number(text) })}
        />
      </Row>
      <Row label="Writer" hint={WRITERS.find(({ value }) => value === writer)?.hint}>
        <Select
          label="Writer"
          value={writer}
          options={WRITERS}
          onChange={(value) => choose({ writer: value === 'ask' ? 'rules' : value, offersModel: value === 'ask' })}
          className="grow"
        />
      </Row>
    </Group>
  );
}
