import type { Outcome } from '@baton/session';
import type { Touch } from '../scan/files.ts';
import type { Purpose } from '../scan/purpose.ts';
import type { Section, Source } from '../sections.ts';

export type Role =
  | 'statement'
  /** A cause, a limit or a choice. */
  | 'finding'
  /** Work that the agent says is left. */
  | 'next'
  | 'guess'
  /** What the agent is about to do. */
  | 'narration'
  /** What it is about to look at. */
  | 'looking'
  /** What it is about to do about the finding before. */
  | 'remedy'
  | 'question'
  /** It only introduces what follows. */
  | 'heading'
  /** The line of a paste that says the most. */
  | 'telling'
  /** Code, tables, boasts and the rest of a paste. */
  | 'bulk'
  /** It is listed as a rule, and so not shown where it was said. */
  | 'moved';

/** The unit in which talk is kept or left out. Its text ends in the space or line break that follows it. */
export interface Sentence {
  text: string;
  role: Role;
  /** The index of the sentence that it cannot be understood without. */
  under?: number;
  /** How likely its wording makes it a lasting rule, from 0 to 1. */
  rule?: number;
  /** How likely it is to matter later although it is not worded as a rule, from 0 to 1. */
  lasting?: number;
  /** How much of it is said again later, from 0 to 1. */
  repeated?: number;
}

export const sentenceOf = (text: string, role: Role = 'statement'): Sentence => ({ text, role });

/** How many sessions, turns and messages have come since. */
export interface Age {
  sessions: number;
  turns: number;
  messages: number;
}

export const NOW: Age = { sessions: 0, turns: 0, messages: 0 };

export interface Said {
  sentences: Sentence[];
  /** The question that it answers, or the call that it declines. */
  replyTo?: { text: string; declines: boolean };
  /** It is a yes, a no or a choice, after a question that ended the agent's reply. */
  isAnswer?: boolean;
}

export interface Remark {
  sentences: Sentence[];
  /** It ends a turn. */
  isClosing: boolean;
  isCutOff?: boolean;
  /** The user's next words answered its closing question. */
  isAnswered?: boolean;
  /** The user's next words were that this turn did not do the job. */
  isDisputed?: boolean;
}

export interface Rule {
  text: string;
  score: number;
  times: number;
  replaces?: string;
  /** A rule of another session that it contradicts. */
  disagrees?: string;
  /** Later words that change it, so that it is no longer a constraint. They share its line. */
  amendments: string[];
}

export interface Failure {
  command: string;
  exitCode?: number;
  errors: string[];
  attempts: number;
  /** Files were edited after it. */
  isOutdated: boolean;
  /** The work has gone on without it, so it is history. */
  isLeftBehind: boolean;
}

export interface Ran {
  command: string;
  purpose: Purpose;
  byUser: boolean;
  output: string[];
  /** More of the output, for a budget with room. */
  detail?: string;
  outcome?: Outcome;
  /** It failed, and this command then worked with no edit between: a lesson in how things are run here. */
  workaround?: string;
}

export type Talk =
  | ({ kind: 'user'; isFromParent?: true } & Said)
  | ({ kind: 'request'; which: 'now' | 'first' } & Said)
  | ({ kind: 'agent' } & Remark)
  | { kind: 'summary'; sentences: Sentence[]; isOnlyRecord: boolean }
  | { kind: 'plan'; sentences: Sentence[]; status: 'approved' | 'rejected' | 'pending' | 'replaced' }
  | { kind: 'subagent'; sentences: Sentence[]; description: string; isUnread: boolean };

/** How much of an edit's change or error is told. A longer `after` is detail, for a budget with room. */
export const CHANGE_CHARS = 300;

export type Deed =
  | { kind: 'commit'; hash?: string; subject: string }
  | {
      kind: 'edit';
      paths: string[];
      isNew: boolean;
      before: string;
      after: string;
      outcome?: Outcome;
      error?: string;
      isLastOfFile?: true;
    }
  | ({ kind: 'run' } & Ran)
  | ({ kind: 'call'; name: string; text: string } & Partial<Pick<Ran, 'outcome' | 'output' | 'detail'>>)
  | { kind: 'finished'; todos: string[] }
  | { kind: 'interrupt' };

export type Claim =
  | ({ kind: 'rule' } & Rule)
  | { kind: 'pass'; command: string; verdict?: string; isOutdated: boolean; isSure: boolean }
  | { kind: 'effect'; command: string; isOutdated?: boolean }
  | ({ kind: 'failure' } & Failure)
  | { kind: 'no-result'; command: string; outcome?: Outcome }
  | { kind: 'unchecked'; paths: string[] }
  | { kind: 'uncommitted'; paths: string[] }
  | { kind: 'todo'; text: string; isActive: boolean; isOutdated?: boolean }
  | { kind: 'undelivered' | 'question' | 'lost-subagent'; text: string }
  | { kind: 'git'; commits: string[]; base?: string; unpushed?: number; uncommitted: UncommittedFile[] }
  | { kind: 'file'; path: string; touch: Touch | 'uncommitted'; isNew: boolean }
  | { kind: 'skill'; name: string; path?: string }
  | { kind: 'session'; ref: string; agent: string; title: string }
  | { kind: 'older-sessions'; count: number };

export interface UncommittedFile {
  path: string;
  addedLines: number;
  removedLines: number;
}

/** Finished words: a model's, the user's, or those of a brief that Baton has only as text. */
export interface Line {
  kind: 'line';
  section: Section;
  text: string;
  by: 'model' | 'user' | 'brief';
}

/** Plain JSON, stored in drafts for good. Its texts have slots for secrets, and are made safe when rendered. */
export type Fact = (Talk | Deed | Claim | Line) & {
  /** The same for the same fact in any later pass, so that the user's overrides keep their hold. */
  id: string;
  sources: Source[];
  age: Age;
  /** The description of the subagent whose work it is. */
  subagent?: string;
  /** In a brief of several sessions, whose it is, where no tag says so. */
  session?: string;
};

export type FactOf<Kind extends Fact['kind']> = Fact & { kind: Kind };

export const textOf = (sentences: Sentence[]): string =>
  sentences
    .map(({ text }) => text)
    .join('')
    .trim();

/** The last turn's last messages. A long turn's earlier ones are history like any other. */
export const STOPPED_MESSAGES = 20;

export function sectionOf(fact: Fact): Section {
  const { sessions, turns, messages } = fact.age;
  const timeline = sessions + turns === 0 && messages < STOPPED_MESSAGES ? 'stopped' : 'happened';
  switch (fact.kind) {
    case 'line':
      return fact.section;
    case 'request':
      return 'request';
    case 'rule':
      return fact.amendments.length > 0 ? 'happened' : 'constraints';
    case 'plan':
      return fact.status === 'pending' ? 'open' : timeline;
    case 'subagent':
      return fact.isUnread ? 'open' : timeline;
    case 'pass':
    case 'effect':
    case 'git':
    case 'uncommitted':
      return 'done';
    case 'failure':
      return fact.isLeftBehind ? timeline : 'failed';
    case 'no-result':
    case 'unchecked':
      return 'failed';
    case 'todo':
    case 'undelivered':
    case 'question':
    case 'lost-subagent':
      return 'open';
    case 'file':
      return 'files';
    case 'skill':
      return 'skills';
    case 'session':
    case 'older-sessions':
      return 'earlier';
    default:
      return timeline;
  }
}

/** Neither a model nor age takes these out of a brief. */
export const isBinding = (fact: Fact): boolean => ['rule', 'undelivered', 'effect'].includes(fact.kind);
