import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { type ChangeSpec, EditorState, type Extension, Transaction } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { diffHunks } from '../saving/lines.ts';
import type { SaveQueue } from '../saving/save-queue.ts';
import { type ChipActions, chips, firstTag } from './chips.ts';
import { lineMarks, marksOf, setLineMarks } from './line-marks.ts';
import { look } from './look.ts';

export interface EditorActions extends ChipActions {
  onRule(itemId: string): void;
}

/** Only the lines that differ, so that the cursor, the scroll position and the undo history stay. */
function changesBetween(before: string, after: string): ChangeSpec[] {
  const linesOf = (text: string): string[] => text.split(/(?<=\n)/);
  const lines = linesOf(before);
  const offsetOf = (index: number): number => lines.slice(0, index).join('').length;
  return diffHunks(lines, linesOf(after)).map((hunk) => ({
    from: offsetOf(hunk.start),
    to: offsetOf(hunk.end),
    insert: hunk.lines.join(''),
  }));
}

function keys(queue: SaveQueue, actions: EditorActions): Extension {
  function followLine({ state }: EditorView): boolean {
    const tag = firstTag(state.doc.lineAt(state.selection.main.head).text);
    if (tag) actions.onTag(tag);
    return true;
  }
  return keymap.of([
    { key: 'Alt-Enter', run: followLine },
    { key: 'Mod-s', run: () => Boolean(queue.flush()) },
    // That key launches.
    ...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'),
    ...historyKeymap,
  ]);
}

function mountEditor(parent: Element, queue: SaveQueue, actions: EditorActions): () => void {
  let shown = queue.state().text;
  let marked: unknown;
  const view = new EditorView({
    parent,
    doc: shown,
    extensions: [
      look,
      history(),
      keys(queue, actions),
      chips(actions),
      lineMarks,
      // The editor must hold the draft's exact characters, stray carriage returns included.
      EditorState.lineSeparator.of('\n'),
      EditorView.clipboardInputFilter.of((text) => text.replace(/\r\n?/g, '\n')),
      EditorView.contentAttributes.of({ 'aria-label': 'Draft', tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (!docChanged || transactions.every((change) => change.annotation(Transaction.remote))) return;
        shown = state.doc.toString();
        queue.typeText(shown);
      }),
    ],
  });

  // Straight from the queue: a detour through React would leave a moment in which a key lands on an old text.
  function follow(): void {
    const { text, draft } = queue.state();
    if (text !== shown) {
      const changes = changesBetween(shown, text);
      shown = text;
      view.dispatch({ changes, annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)] });
    }
    if (draft !== marked && text === draft.brief) {
      marked = draft;
      view.dispatch({ effects: setLineMarks.of(marksOf(draft, view.state.doc, actions.onRule)) });
    }
  }

  follow();
  const unsubscribe = queue.subscribe(follow);
  return () => {
    unsubscribe();
    view.destroy();
  };
}

export default function Editor({ queue, ...actions }: EditorActions & { queue: SaveQueue }): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const onTag = useEffectEvent(actions.onTag);
  const onSecret = useEffectEvent(actions.onSecret);
  const onRule = useEffectEvent(actions.onRule);
  useEffect(
    () => (parent.current ? mountEditor(parent.current, queue, { onTag, onSecret, onRule }) : undefined),
    [queue],
  );
  return <div ref={parent} className="h-full" />;
}
