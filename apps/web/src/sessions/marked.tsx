import type { Session } from '@baton/contract';
import type { ReactNode } from 'react';
import { useHandOff } from '../api/hand-off.ts';
import { Button } from '../ui/button.tsx';
import { cx } from '../ui/cx.ts';
import { plural } from '../ui/format.ts';
import { createStore } from '../ui/store.ts';

/** The sessions that are ticked for one brief, in the order of ticking. They outlast a search, which finds the next. */
const marked = createStore<string[]>([]);

const clear = (): void => marked.update(() => []);

export const toggleMark = (ref: string): void =>
  marked.update((refs) => (refs.includes(ref) ? refs.filter((other) => other !== ref) : [...refs, ref]));

/** It sits in a row's margin, and shows under the pointer until one is ticked. */
export function MarkBox({ session: { ref, title }, tabIndex }: { session: Session; tabIndex: number }): ReactNode {
  const refs = marked.use();
  return (
    <label className="absolute inset-y-0 left-0 z-1 flex w-6 cursor-pointer justify-end pt-3.25 pr-1">
      <input
        type="checkbox"
        aria-label={`Select ${title}`}
        checked={refs.includes(ref)}
        tabIndex={tabIndex}
        onChange={() => toggleMark(ref)}
        className={cx(
          'size-3.5 cursor-pointer accent-accent',
          refs.length === 0 && 'opacity-0 group-hover/row:opacity-100 focus-visible:opacity-100',
        )}
      />
    </label>
  );
}

export function MarkedBar(): ReactNode {
  const refs = marked.use();
  const handOff = useHandOff();
  const [session, ...others] = refs;
  if (!session) return null;
  return (
    <section aria-label="Selected sessions" className="flex items-center gap-2 border-t bg-panel px-5 py-2">
      <p className="grow truncate text-sm">
        <b className="font-semibold">{plural(refs.length, 'session')} selected.</b>{' '}
        <span className="text-muted">
          {others.length === 0 ? 'Select another for one brief of both.' : 'The first one gives the folder.'}
        </span>
      </p>
      <Button size="sm" variant="ghost" onClick={clear}>
        Clear
      </Button>
      <Button
        size="sm"
        variant="primary"
        disabled={others.length === 0}
        busy={handOff.isPending}
        onClick={async () => (await handOff.mutateAsync({ session, others }).catch(() => undefined)) && clear()}
      >
        Hand off together
      </Button>
    </section>
  );
}
