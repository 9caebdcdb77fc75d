import type { Draft } from '@baton/contract';
import { carryOver } from './lines.ts';

/** The two places of a draft that the user types in. */
export interface Typed {
  text: string;
  goal: string;
}

export interface Typing extends Typed {
  /** The newest that the server has. */
  draft: Draft;
  /** The saved words that were typed into. They fall behind the draft only while the user has a conflict to settle. */
  base: Typed;
}

/** What the server does not have yet, as the browser keeps it. */
export interface Unsaved {
  base: string;
  text: string;
  baseGoal: string;
  goal: string | null;
}

export type Choice = 'mine' | 'theirs' | 'both';

const FIELDS = ['goal', 'text'] as const;

export const savedIn = ({ brief, goal }: Draft): Typed => ({ text: brief, goal });

export const untyped = (draft: Draft): Typing => ({ draft, ...savedIn(draft), base: savedIn(draft) });

/** The fields that were changed both here and elsewhere. */
export const conflictsIn = ({ draft, base }: Typing): (keyof Typed)[] =>
  FIELDS.filter((field) => base[field] !== savedIn(draft)[field]);

function bothGoals(mine: string, theirs: string): string {
  if (mine.includes(theirs)) return mine;
  const lines = theirs.split('\n');
  return [...lines, ...mine.split('\n').filter((line) => !lines.includes(line))].join('\n');
}

/** Takes in a draft that changed elsewhere. `unanswered` was sent from here, and may have been saved after all. */
export function follow(typing: Typing, draft: Draft, unanswered: Partial<Typed>): Typing {
  const theirs = savedIn(draft);
  const next = { draft, text: typing.text, goal: typing.goal, base: { ...typing.base } };
  for (const field of FIELDS) {
    if (typing[field] === typing.base[field]) next[field] = theirs[field];
    if (theirs[field] === next[field] || theirs[field] === unanswered[field]) next.base[field] = theirs[field];
  }
  // The user was told that they can type while a writer works, so its result is no conflict.
  const wasWritten = typing.draft.writing && !draft.writing && !conflictsIn(typing).includes('text');
  if (!wasWritten) return next;
  return {
    ...next,
    text: carryOver(next.base.text, next.text, theirs.text),
    base: { ...next.base, text: theirs.text },
  };
}

export function settle(typing: Typing, choice: Choice): Typing {
  const { draft, text, goal, base } = typing;
  const theirs = savedIn(draft);
  const both = { text: carryOver(base.text, text, theirs.text), goal: bothGoals(goal, theirs.goal) };
  const chosen = { mine: typing, theirs, both }[choice];
  const settled = { draft, text, goal, base: theirs };
  for (const field of conflictsIn(typing)) settled[field] = chosen[field];
  return settled;
}

export function unsavedPart({ draft, text, goal, base }: Typing): Unsaved | null {
  if (text === draft.brief && goal === draft.goal) return null;
  return { base: base.text, text, baseGoal: base.goal, goal: goal === draft.goal ? null : goal };
}

/** Adds what a page that has been closed left unsaved to whatever has been typed here. */
export function withUnsaved({ draft, text, goal, base }: Typing, left: Unsaved): Typing {
  const next = { draft, text, goal, base: { ...base } };
  if (left.text !== left.base && left.text !== draft.brief && left.text !== text) {
    if (text === draft.brief) [next.text, next.base.text] = [left.text, left.base];
    else next.text = carryOver(left.base, left.text, text);
  }
  if (left.goal !== null && left.goal !== draft.goal) {
    if (goal === draft.goal) [next.goal, next.base.goal] = [left.goal, left.baseGoal];
    else next.goal = bothGoals(left.goal, goal);
  }
  return next;
}
