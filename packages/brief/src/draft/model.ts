import type { StopReason } from '@baton/session';
import type { Fact, FactOf } from '../facts/fact.ts';
import type { Repository } from '../facts/repository.ts';
import type { ReceivedCheckout } from '../scan/batons-text.ts';
import type { Secret } from '../secrets/vault.ts';
import type { Section } from '../sections.ts';

export type Ending = 'completed' | 'failed' | 'ended' | 'interrupted' | 'running';

/** What a brief needs to know besides the messages. */
export interface BriefContext {
  handoffId: string;
  title: string;
  /** The title is only the session's first words. */
  isUnnamed?: boolean;
  /** `agent` is a label, such as "Claude Code". */
  source: { ref: string; agent: string; cwd?: string; branch?: string };
  /** The sessions that are handed off with it. */
  others?: Pick<BriefContext, 'source' | 'git'>[];
  home?: string;
  archiveFolder?: string;
  git?: Repository;
  instructions?: { path: string; text: string; targetLoads: boolean }[];
  /** The file that standing rules are offered for. */
  ruleFile?: string;
  /** Whether the target attaches the file that follows an `@`. Unless this is false, each one is escaped. */
  attachesPaths?: boolean;
  /** The target works in a worktree, which has no path until the launch. */
  inWorktree?: boolean;
  images?: { n: number; path: string }[];
  /** Makes the brief a child's report to its parent. */
  ending?: Ending;
}

/** A line that a refit must leave as it is. */
export interface OwnLine {
  text: string;
  section: Section;
  /** The id that it follows, shown or not. Without one, or once that is gone, it ends its section. */
  after?: string;
  /** False for an untouched line of an item whose other lines the user changed. */
  typed: boolean;
}

export interface Overrides {
  /** Items and headings that the user deleted, or replaced with lines of their own. */
  removed: string[];
  /** Of those, the ones that were replaced. */
  rewritten?: string[];
  /** Sections that the user deleted whole, which a larger budget must not bring back. */
  closed: Section[];
  own: OwnLine[];
  pinned: string[];
  unmasked: string[];
}

export type Line =
  /** `ids` are the items on it. The lines of one item have the same `ids`. */
  { kind: 'written'; text: string; section: Section; ids: string[] } | ({ kind: 'own' } & OwnLine);

/** With `retires`, it is not shown: it names a claim that the model found to be out of date. */
export type Written = FactOf<'line'> & { retires?: true };

/** Plain JSON, stored for good: add to it, and change what a field means only with a new `format`. */
export interface BriefDraft {
  format: 2;
  goal: string;
  budget: number;
  context: BriefContext;
  stop?: StopReason;
  facts: Fact[];
  received?: ReceivedCheckout;
  written: Written[];
  /** The messages and notes that the user added. */
  added: Fact[];
  /** Only ever appended to, because a secret's place here is its number in the text. */
  secrets: Secret[];
  /** As of the last render. `overridesOf` adds the edits made since. */
  overrides: Overrides;
  /** The last render. */
  lines: Line[];
  /** The last render or, once the user has saved over it, exactly what they typed. */
  text: string;
  tokens: number;
}
