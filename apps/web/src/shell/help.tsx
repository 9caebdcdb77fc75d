import type { ReactNode } from 'react';
import { DOCK_KEY_LABEL } from '../dock/keys.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Kbd, MOD } from '../ui/kbd.tsx';
import { Section } from '../ui/section.tsx';

const SHORTCUTS: Record<string, [keys: string, does: string][]> = {
  Anywhere: [
    [`${MOD} K`, 'Go to anything'],
    [DOCK_KEY_LABEL, 'Into the terminal, and out again'],
    ['?', 'This help'],
  ],
  Sessions: [
    ['/', 'Search, or find in the session'],
    ['J', 'Next session'],
    ['K', 'Previous session'],
    ['O', 'Open the transcript'],
    ['X', 'Select it, for one brief of several'],
    ['H', 'Hand off'],
    ['R', 'Resume'],
    ['A', 'Ask'],
    ['C', 'Copy the reference'],
  ],
  'A session': [
    ['J', 'Your next turn, or the next changed file'],
    ['K', 'The previous one'],
    ['Home', 'The first message'],
    ['End', 'The latest message'],
  ],
  Review: [
    [`${MOD} ↵`, 'Launch'],
    ['Alt ↵', 'Show the message that a line came from'],
    ['Esc', 'Cancel the countdown'],
  ],
};

export function Help({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose}>
      {Object.entries(SHORTCUTS).map(([place, shortcuts]) => (
        <Section key={place} label={place} className="mt-4">
          <dl className="grid grid-cols-[1fr_auto] gap-y-1.5">
            {shortcuts.map(([keys, does]) => (
              <div key={keys} className="contents">
                <dt>{does}</dt>
                <dd className="text-right text-soft">
                  <Kbd>{keys}</Kbd>
                </dd>
              </div>
            ))}
          </dl>
        </Section>
      ))}
    </Dialog>
  );
}
