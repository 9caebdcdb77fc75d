import { head, type MessageOf } from '@baton/session';
import { keepEnds } from '../../text/cut.ts';
import { normalize } from './normalize.ts';
import { ruleHint } from './rule-score.ts';

/** Of a longer session, the first, the latest and those most like rules are kept. */
const MAX_TURNS = 900;
const LATEST_TURNS = 300;
const MAX_SKIMMED_CHARS = 1000;
const MAX_WORK_CHARS = 1200;
const MAX_ACKNOWLEDGEMENT_CHARS = 300;

/** One message of the user's, and what came of it. Its text is read closely only if it is kept to the end. */
export interface UserTurn {
  n: number;
  text: string;
  /** The question or declined call that it answers. */
  replyTo?: string;
  declined?: boolean;
  /** What the agent said just before. */
  prompt?: MessageOf<'assistant'>;
  /** What was printed just before, by which a paste of it is known. */
  recentTexts: string[];
  /** The agent's first words in reply. */
  reply?: string;
  calls: number;
  /** The start of what the agent said and called in reply. */
  work: string;
  /** The agent did more than talk and look around. */
  hasChanges?: boolean;
  /** The agent did not come to the end of its reply. */
  isUnfinished?: boolean;
  /** How much it is worth keeping, once that has had to be asked. */
  weight?: number;
}

export function noteWork(turn: UserTurn, text: string): void {
  if (turn.work.length < MAX_WORK_CHARS) turn.work += `${head(text, MAX_WORK_CHARS / 3)}\n`;
}

/** The agent said a few words and did nothing. */
export const isAcknowledged = ({ reply, calls }: UserTurn): boolean =>
  reply !== undefined && calls === 0 && reply.length <= MAX_ACKNOWLEDGEMENT_CHARS && !/[?？]/.test(reply);

function weightOf(turn: UserTurn): number {
  turn.weight ??= ruleHint(normalize(keepEnds(turn.text, MAX_SKIMMED_CHARS))) + (isAcknowledged(turn) ? 0.3 : 0);
  return turn.weight;
}

/** With `slack`, nothing is dropped until there are that many times too many, so that the work stays linear. */
export function pruneTurns(turns: UserTurn[], slack = 1): UserTurn[] {
  if (turns.length <= MAX_TURNS * slack) return turns;
  // A remark that is made a thousand times must not push out one that was made once.
  const middle = new Map(turns.slice(1, -LATEST_TURNS).map((turn) => [head(turn.text, MAX_SKIMMED_CHARS), turn]));
  const best = [...middle.values()].reverse().sort((a, b) => weightOf(b) - weightOf(a));
  const kept = new Set(best.slice(0, MAX_TURNS - LATEST_TURNS - 1));
  return turns.filter((turn, index) => index === 0 || index >= turns.length - LATEST_TURNS || kept.has(turn));
}

/** The turns that are over and likely to be kept: those that have outlasted a pruning, and then the latest. */
export function likelyKept(turns: UserTurn[]): UserTurn[] {
  const over = turns.slice(0, -1);
  const unweighed = over.filter(({ weight }) => weight === undefined);
  return [...over.filter(({ weight }) => weight !== undefined), ...unweighed.reverse()].slice(0, MAX_TURNS);
}
