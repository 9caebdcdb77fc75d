import { lazy, type ReactNode, Suspense, useId, useState } from 'react';
import { Brief } from '../handoffs/brief.tsx';
import { SectionLabel } from '../ui/section.tsx';
import { Loading } from '../ui/states.tsx';
import type { EditorActions } from './editor/editor.tsx';
import { SaveTrouble } from './save-trouble.tsx';
import type { DraftState, SaveQueue } from './saving/save-queue.ts';
import { History } from './tabs/history.tsx';
import { LeftOutList } from './tabs/left-out.tsx';
import { SentTranscript } from './tabs/sent-transcript.tsx';
import { TabList, type TabName } from './tabs/tab-list.tsx';
import { WriterMenu, WriterStatus } from './writer.tsx';

const Editor = lazy(() => import('./editor/editor.tsx'));

interface DraftColumnProps {
  state: DraftState;
  queue: SaveQueue;
  actions: EditorActions;
  aside: ReactNode;
}

function Goal({ goal, queue, aside }: { goal: string; queue: SaveQueue; aside: ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className="px-(--gutter) pt-4">
      <div className="mb-1.5 flex h-4 items-center justify-between">
        <SectionLabel id={id}>What should the next session do?</SectionLabel>
        {aside}
      </div>
      <textarea
        // biome-ignore lint/a11y/noAutofocus: the goal is the first thing that a handoff asks for
        autoFocus
        rows={1}
        value={goal}
        aria-labelledby={id}
        placeholder="Optional. Without a goal, it continues the open work."
        onChange={({ target }) => queue.typeGoal(target.value)}
        className="field block max-h-[22vh] resize-none px-3 py-2.25 text-[14.5px] field-sizing-content"
      />
    </div>
  );
}

export function DraftColumn({ state, queue, actions, aside }: DraftColumnProps): ReactNode {
  const { draft } = state;
  const [chosen, setTab] = useState<TabName>('Draft');
  const tab = chosen === 'Transcript' && draft.mode !== 'transcript' ? 'Draft' : chosen;
  const panelId = useId();
  return (
    <>
      <Goal goal={state.goal} queue={queue} aside={aside} />
      <div className="mt-1.5 flex shrink-0 items-center justify-between gap-3 border-b px-(--gutter)">
        <TabList draft={draft} current={tab} panelId={panelId} onChange={setTab} />
        <WriterMenu draft={draft} queue={queue} />
      </div>
      <SaveTrouble state={state} queue={queue} />
      <WriterStatus draft={draft} queue={queue} />
      <div id={panelId} role="tabpanel" aria-label={tab} className="min-h-0 flex-1">
        {/* It stays mounted, to keep its cursor and its undo history. */}
        <div hidden={tab !== 'Draft'} className="h-full">
          <Suspense fallback={<Loading label="Loading the editor" />}>
            <Editor queue={queue} {...actions} />
          </Suspense>
        </div>
        {tab !== 'Draft' && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
          <div key={tab} tabIndex={0} className="h-full overflow-y-auto px-(--gutter) py-4 -outline-offset-2">
            {tab === 'Preview' && <Brief text={state.text} sourceRef={draft.source?.ref} onTag={actions.onTag} />}
            {tab === 'Transcript' && <SentTranscript draft={draft} />}
            {tab === 'Left out' && <LeftOutList state={state} queue={queue} onTag={actions.onTag} />}
            {tab === 'History' && <History state={state} queue={queue} onRestored={() => setTab('Draft')} />}
          </div>
        )}
      </div>
    </>
  );
}
