import { type ReactNode, useState } from 'react';
import { Button } from '../ui/button.tsx';
import { InlineCode } from '../ui/inline-code.tsx';
import { Banner } from './banner.tsx';
import { type DraftState, nextEdit, type SaveQueue } from './saving/save-queue.ts';
import { conflictsIn, savedIn } from './saving/typing.ts';
import { TextDiff } from './text-diff.tsx';

export function describeSaving(state: DraftState): string {
  if (state.trouble) return 'Not saved yet';
  return nextEdit(state) ? 'Saving…' : 'Draft saved';
}

function Conflict({ state, queue }: { state: DraftState; queue: SaveQueue }): ReactNode {
  const [comparing, setComparing] = useState(false);
  const conflicts = conflictsIn(state);
  const buttons = (
    <>
      <Button size="sm" onClick={() => queue.choose('both')}>
        Keep both
      </Button>
      <Button size="sm" onClick={() => queue.choose('mine')}>
        Keep mine
      </Button>
      <Button size="sm" onClick={() => queue.choose('theirs')}>
        Use the other
      </Button>
    </>
  );
  return (
    <>
      <Banner tone="warn" buttons={buttons}>
        <b className="font-semibold">
          {conflicts.includes('text') ? 'This draft' : 'The goal'} was also changed elsewhere.
        </b>{' '}
        Nothing is saved until you choose.{' '}
        <Button variant="link" className="underline" aria-expanded={comparing} onClick={() => setComparing(!comparing)}>
          Compare
        </Button>
      </Banner>
      {comparing && (
        <div className="max-h-64 shrink-0 space-y-1 overflow-y-auto border-b px-(--gutter) py-2">
          <p className="text-sm text-muted">− only in the other, + only in yours</p>
          {conflicts.map((field) => (
            <TextDiff key={field} before={savedIn(state.draft)[field]} after={state[field]} />
          ))}
        </div>
      )}
    </>
  );
}

export function SaveTrouble({ state, queue }: { state: DraftState; queue: SaveQueue }): ReactNode {
  switch (state.trouble?.kind) {
    case undefined:
      return null;
    case 'conflict':
      return <Conflict state={state} queue={queue} />;
    case 'unreachable':
      return <Banner tone="info">Your text is kept in this browser, and is saved as soon as Baton is back.</Banner>;
    case 'refused':
      return (
        <Banner
          tone="bad"
          buttons={
            <Button size="sm" onClick={queue.flush}>
              Try again
            </Button>
          }
        >
          <b className="font-semibold">Not saved.</b> <InlineCode text={state.trouble.message} /> Your text is kept in
          this browser.
        </Banner>
      );
  }
}
