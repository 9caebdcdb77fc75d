import type { Draft, DraftEdit, DraftSave } from '@baton/contract';
import { carryOver } from './lines.ts';

const TYPING_PAUSE_MS = 500;
const RETRY_MS = 2000;

/** Typed text that the server does not have yet, with the saved text that it was typed into. */
export interface Unsaved {
  base: string;
  text: string;
  goal: string | null;
}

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
  /** The text was also changed elsewhere. Nothing is saved until the user chooses. */
  | { kind: 'conflict'; base: string };

export interface DraftState {
  /** The newest that the server has. */
  draft: Draft;
  text: string;
  goal: string;
  waiting: DraftEdit[];
  trouble: SaveTrouble | null;
}

export type Choice = 'mine' | 'theirs' | 'both';

export interface SaveQueue {
  state(): DraftState;
  subscribe(listener: () => void): () => void;
  typeText(text: string): void;
  typeGoal(goal: string): void;
  edit(edit: DraftEdit): void;
  /** Takes in a draft that was fetched. An older one is ignored. */
  receive(draft: Draft): void;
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

function unsavedPart({ draft, text, goal, trouble }: DraftState): Unsaved | null {
  if (text === draft.brief && goal === draft.goal) return null;
  const base = trouble?.kind === 'conflict' ? trouble.base : draft.brief;
  return { base, text, goal: goal === draft.goal ? null : goal };
}

function restore(draft: Draft, unsaved: Unsaved | null): DraftState {
  const saved = { draft, text: draft.brief, goal: unsaved?.goal ?? draft.goal, waiting: [], trouble: null };
  if (!unsaved || unsaved.text === unsaved.base || unsaved.text === draft.brief) return saved;
  const trouble = unsaved.base === draft.brief ? null : ({ kind: 'conflict', base: unsaved.base } as const);
  return { ...saved, text: unsaved.text, trouble };
}

/** What a change that this page did not make does to the text in its editor. */
function meet({ draft: known, text, trouble }: DraftState, draft: Draft, lastSent?: string): Partial<DraftState> {
  if (draft.brief === text) return { trouble: null };
  if (trouble?.kind === 'conflict' || draft.brief === known.brief) return {};
  if (text === known.brief) return { text: draft.brief };
  // Our own save, whose answer was lost.
  if (draft.brief === lastSent) return {};
  if (known.writing && !draft.writing) return { text: carryOver(known.brief, text, draft.brief) };
  return { trouble: { kind: 'conflict', base: known.brief } };
}

/** Sends a draft's edits one after another, each based on the version that the last one made. */
export function createSaveQueue(first: Draft, unsaved: Unsaved | null, ports: SavePorts): SaveQueue {
  const listeners = new Set<() => void>();
  let state = restore(first, unsaved);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let sending: Promise<void> | undefined;
  let fetchedMeanwhile: Draft | undefined;
  let lastSent: string | undefined;
  /** Counts the times that the draft turned out not to be what the user saw or chose. */
  let surprises = 0;

  function update(change: Partial<DraftState>): void {
    state = { ...state, ...change };
    ports.keep(unsavedPart(state));
    for (const listener of listeners) listener();
  }

  function takeIn(draft: Draft): void {
    if (draft.version < state.draft.version) return;
    const change = meet(state, draft, lastSent);
    if (change.text !== undefined) surprises++;
    update({ ...change, draft, goal: state.goal === state.draft.goal ? draft.goal : state.goal });
  }

  async function send(edit: DraftEdit): Promise<void> {
    const before = state;
    const result = await ports.save({ version: before.draft.version, edit });
    const waiting = state.waiting.filter((other) => other !== edit);
    switch (result.kind) {
      case 'saved': {
        const { draft } = result;
        const goal = state.goal === before.goal && edit.kind !== 'text' ? draft.goal : state.goal;
        lastSent = undefined;
        return update({ draft, goal, waiting, text: carryOver(before.text, state.text, draft.brief), trouble: null });
      }
      case 'stale':
        update({ trouble: null });
        return takeIn(result.draft);
      case 'unreachable':
        if (edit.kind === 'text') lastSent ??= edit.text;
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

  if (unsaved) sendAfter(0);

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
    choose(choice) {
      if (state.trouble?.kind !== 'conflict') return;
      const [mine, theirs] = [state.text, state.draft.brief];
      update({ text: { mine, theirs, both: carryOver(state.trouble.base, mine, theirs) }[choice], trouble: null });
      sendAfter(0);
    },
    async flush() {
      const seen = surprises;
      await sendAll();
      return nextEdit(state) || surprises !== seen ? null : state.draft;
    },
  };
}
