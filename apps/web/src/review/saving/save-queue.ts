import type { Draft, DraftEdit, DraftSave } from '@baton/contract';
import { carryOverRefit } from './lines.ts';
import {
  type Choice,
  conflictsIn,
  follow,
  savedIn,
  settle,
  type Typed,
  type Typing,
  type Unsaved,
  unsavedPart,
  untyped,
  withUnsaved,
} from './typing.ts';

const TYPING_PAUSE_MS = 500;
const RETRY_MS = 2000;

export type SaveResult =
  | { kind: 'saved'; draft: Draft }
  /** The draft had moved on, to this. */
  | { kind: 'stale'; draft: Draft }
  | { kind: 'unreachable' }
  | { kind: 'refused'; message: string };

export interface SavePorts {
  save(request: DraftSave): Promise<SaveResult>;
  /** Holds unsaved text across a reload. */
  keep(unsaved: Unsaved | null): void;
  /** An edit other than typing was refused, and is dropped. */
  warn(message: string): void;
}

export type SaveTrouble =
  | { kind: 'unreachable' }
  | { kind: 'refused'; message: string }
  /** What was typed was also changed elsewhere. Nothing is saved until the user chooses. */
  | { kind: 'conflict' };

export interface DraftState extends Typing {
  waiting: DraftEdit[];
  trouble: SaveTrouble | null;
}

export interface SaveQueue {
  state(): DraftState;
  subscribe(listener: () => void): () => void;
  typeText(text: string): void;
  typeGoal(goal: string): void;
  edit(edit: DraftEdit): void;
  /** Takes in a draft that was fetched. An older one is ignored. */
  receive(draft: Draft): void;
  /** Takes over what a closed page left unsaved. */
  recover(unsaved: Unsaved): Promise<void>;
  choose(choice: Choice): void;
  /** Saves everything now. Gives null if it could not, if an edit was dropped, or if an unseen text arrived meanwhile. */
  flush(): Promise<Draft | null>;
}

/** Typing goes first, so that a refit knows the user's lines. */
export function nextEdit({ draft, text, goal, waiting }: DraftState): DraftEdit | undefined {
  if (text !== draft.brief) return { kind: 'text', text };
  if (goal !== draft.goal) return { kind: 'shape', goal };
  return waiting[0];
}

/** Sends a draft's edits one after another, each based on the version that the last one made. */
export function createSaveQueue(first: Draft, ports: SavePorts): SaveQueue {
  const listeners = new Set<() => void>();
  let state: DraftState = { ...untyped(first), waiting: [], trouble: null };
  let timer: ReturnType<typeof setTimeout> | undefined;
  let sending: Promise<void> | undefined;
  let fetchedMeanwhile: Draft | undefined;
  let unanswered: Partial<Typed> = {};
  /** Counts the times that the draft turned out not to be what the user saw or chose. */
  let surprises = 0;

  function update(change: Partial<DraftState>): void {
    state = { ...state, ...change };
    ports.keep(unsavedPart(state));
    for (const listener of listeners) listener();
  }

  function retype(typing: Typing): void {
    if (typing.text !== state.text || typing.goal !== state.goal) surprises++;
    const otherTrouble = state.trouble?.kind === 'conflict' ? null : state.trouble;
    update({ ...typing, trouble: conflictsIn(typing).length > 0 ? { kind: 'conflict' } : otherTrouble });
  }

  function takeIn(draft: Draft): void {
    if (draft.version >= state.draft.version) retype(follow(state, draft, unanswered));
  }

  async function send(edit: DraftEdit): Promise<void> {
    const before = state;
    const result = await ports.save({ version: before.draft.version, edit });
    const waiting = state.waiting.filter((other) => other !== edit);
    switch (result.kind) {
      case 'saved': {
        const { draft } = result;
        const text = carryOverRefit(before.text, state.text, draft.brief);
        const goal = state.goal === before.goal && edit.kind !== 'text' ? draft.goal : state.goal;
        unanswered = {};
        return update({ draft, text, goal, base: savedIn(draft), waiting, trouble: null });
      }
      case 'stale':
        update({ trouble: null });
        return takeIn(result.draft);
      case 'unreachable':
        if (edit.kind === 'text') unanswered.text ??= edit.text;
        if (edit.kind === 'shape') unanswered.goal ??= edit.goal;
        sendAfter(RETRY_MS);
        return update({ trouble: result });
      case 'refused':
        if (!state.waiting.includes(edit)) return update({ trouble: result });
        surprises++;
        ports.warn(result.message);
        return update({ waiting, trouble: null });
    }
  }

  async function sendEach(): Promise<void> {
    for (let edit = nextEdit(state); edit && state.draft.status === 'draft'; edit = nextEdit(state)) {
      await send(edit);
      if (state.trouble) return;
    }
    if (state.trouble) update({ trouble: null });
  }

  function sendAll(): Promise<void> {
    clearTimeout(timer);
    if (state.trouble?.kind === 'conflict') return Promise.resolve();
    sending ??= sendEach().finally(() => {
      const fetched = fetchedMeanwhile;
      sending = fetchedMeanwhile = undefined;
      if (fetched) takeIn(fetched);
    });
    return sending;
  }

  function sendAfter(delayMs: number): void {
    clearTimeout(timer);
    timer = setTimeout(sendAll, delayMs);
  }

  return {
    state: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    typeText(text) {
      update({ text });
      sendAfter(TYPING_PAUSE_MS);
    },
    typeGoal(goal) {
      update({ goal });
      sendAfter(TYPING_PAUSE_MS);
    },
    edit(edit) {
      update({ waiting: [...state.waiting, edit] });
      sendAfter(0);
    },
    receive(draft) {
      // It may be the echo of the save in flight, so it waits for that save's answer.
      if (sending) fetchedMeanwhile = draft;
      else takeIn(draft);
    },
    async recover(unsaved) {
      while (sending) await sending;
      retype(withUnsaved(state, unsaved));
      sendAfter(0);
    },
    choose(choice) {
      update({ ...settle(state, choice), trouble: null });
      sendAfter(0);
    },
    async flush() {
      const seen = surprises;
      await sendAll();
      return nextEdit(state) || surprises !== seen ? null : state.draft;
    },
  };
}
