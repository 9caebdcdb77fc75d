import type { HookBehaviour, Settings } from '@baton/contract';
import type { ReactNode } from 'react';
import { Checkbox } from '../ui/checkbox.tsx';
import { Group } from './layout.tsx';
import { NotificationsRow } from './notifications.tsx';
import { useChoices } from './use-save-settings.ts';

const LABELS: Record<HookBehaviour, string> = {
  commands: 'Run Baton’s commands without a model turn',
  reports: 'Deliver reports and messages between sessions',
  'limit-notice': 'Say what to type at a usage limit',
  'context-notice': 'Say when the context passes 85%',
  'no-continuation': 'Keep a handed-off session from going on by itself at the reset',
  'way-back': 'Tell a session what happened in those that took over its work',
  reminder: 'Repeat your rules, failures and open items after a compaction',
  'pickup-offer': 'Offer /pickup after /clear',
};

export function HooksGroup({ settings }: { settings: Settings }): ReactNode {
  const [{ hooksOff: off, handOffAtLimit }, choose] = useChoices(settings);
  return (
    <Group id="hooks" title="Inside the agents" about="What Baton does there once you have run “baton setup”.">
      <div className="flex flex-col gap-2">
        {(Object.keys(LABELS) as HookBehaviour[]).map((name) => (
          <Checkbox
            key={name}
            checked={!off.includes(name)}
            onChange={(isOn) =>
              choose(({ hooksOff }) => ({
                hooksOff: hooksOff.filter((each) => each !== name).concat(isOn ? [] : name),
              }))
            }
          >
            {LABELS[name]}
          </Checkbox>
        ))}
      </div>
      <div>
        <Checkbox checked={handOffAtLimit} onChange={(isOn) => choose({ handOffAtLimit: isOn })}>
          <span className="font-medium">Hand off at a limit</span>
        </Checkbox>
        <p className="pl-5.5 text-sm text-muted">
          The next available agent takes over after a countdown, in the same folder, without its arguments from above.
        </p>
      </div>
      <NotificationsRow />
    </Group>
  );
}
