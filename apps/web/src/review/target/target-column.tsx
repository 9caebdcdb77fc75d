import type { Mode, Shape, Target } from '@baton/contract';
import type { ReactNode } from 'react';
import { useMachine } from '../../api/queries.ts';
import { Section } from '../../ui/section.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import type { Launch } from '../use-launch.ts';
import { AgentPicker } from './agent-picker.tsx';
import { Budget } from './budget.tsx';
import { Checks, type ChecksProps } from './checks.tsx';
import { LaunchBar } from './launch-bar.tsx';
import { Place } from './place.tsx';

const MODES: { value: Mode; label: string }[] = [
  { value: 'brief', label: 'Brief' },
  { value: 'transcript', label: 'Brief + transcript' },
];

export function TargetColumn({ launch, ...props }: ChecksProps & { launch: Launch }): ReactNode {
  const { draft, queue } = props;
  const agent = useMachine().agents.find(({ name }) => name === draft.target.agent);
  const setTarget = (change: Partial<Target>): void => queue.edit({ kind: 'target', ...change });
  const setShape = (change: Partial<Shape>): void => queue.edit({ kind: 'shape', ...change });
  return (
    <>
      <div className="relative flex min-h-12 grow basis-0 flex-col gap-4.5 overflow-y-auto p-4">
        <AgentPicker target={draft.target} onChange={setTarget} />
        {agent?.takesTranscript && (
          <Section label="Send">
            <Segmented
              label="What to send"
              value={draft.mode}
              options={MODES}
              onChange={(mode) => setShape({ mode })}
            />
          </Section>
        )}
        <Budget key={draft.mode} draft={draft} onChange={setShape} />
        <Place target={draft.target} onChange={setTarget} />
        <Checks {...props} />
      </div>
      <LaunchBar {...props} launch={launch} />
    </>
  );
}
