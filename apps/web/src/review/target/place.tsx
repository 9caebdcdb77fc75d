import type { Placement } from '@baton/contract';
import type { ReactNode } from 'react';
import { useMachine } from '../../api/queries.ts';
import { Checkbox } from '../../ui/checkbox.tsx';
import { tildePath } from '../../ui/format.ts';
import { Section } from '../../ui/section.tsx';
import { Select } from '../../ui/select.tsx';
import type { TargetProps } from './agent-picker.tsx';
import { Field } from './field.tsx';

export const FOLDER_FIELD_ID = 'target-folder';

const PLACEMENTS: Record<Placement, string> = {
  left: 'Split left',
  right: 'Split right',
  up: 'Split up',
  down: 'Split down',
  tab: 'New tab',
  window: 'New window',
  replace: 'In its place',
};

export function Place({ target, onChange }: TargetProps): ReactNode {
  const { terminals, home } = useMachine();
  const terminal = terminals.find(({ name }) => name === target.terminal);
  const placements = terminal?.placements ?? [];
  const placement = target.placement ?? placements[0];
  return (
    <Section label="Open in">
      <div className="flex gap-1.5 *:flex-1">
        <Select
          label="Terminal"
          value={target.terminal}
          options={[
            ...terminals.map(({ name, label }) => ({ value: name, label })),
            ...(terminal ? [] : [{ value: target.terminal, label: `${target.terminal} (not found)`, disabled: true }]),
          ]}
          onChange={(name) => onChange({ terminal: name, placement: null })}
        />
        {placement && placements.length > 1 && (
          <Select
            label="Placement"
            value={placement}
            options={placements.map((value) => ({ value, label: PLACEMENTS[value] }))}
            onChange={(value) => onChange({ terminal: target.terminal, placement: value })}
          />
        )}
      </div>
      <Field
        id={FOLDER_FIELD_ID}
        aria-label="Folder"
        placeholder="Folder"
        value={tildePath(target.cwd, home)}
        onCommit={(cwd) => onChange({ cwd })}
        className="font-mono text-sm"
      />
      <div className="mt-0.5 flex flex-col gap-1">
        <Checkbox checked={target.worktree} onChange={(worktree) => onChange({ worktree })}>
          In a new git worktree
        </Checkbox>
        <Checkbox checked={target.reportBack} onChange={(reportBack) => onChange({ reportBack })}>
          Report back when done
        </Checkbox>
      </div>
    </Section>
  );
}
