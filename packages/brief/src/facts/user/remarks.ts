import { head } from '@baton/session';
import type { Vault } from '../../secrets/vault.ts';
import { concealEnds } from '../../text/cut.ts';
import { termsOf } from '../../text/terms.ts';
import { type Usage, usageOf } from '../topics.ts';
import { CUES } from './cues.ts';
import { normalize } from './normalize.ts';
import { isOwn, type Part, splitMessage } from './prose.ts';
import { isFleeting, isQuestion, MAYBE_RULE, NEAR_RULE, RULE, ruleScore } from './rule-score.ts';
import { isAcknowledged, likelyKept, type UserTurn } from './turns.ts';

const MAX_MESSAGE_CHARS = 100_000;
const MAX_SCORED_CHARS = 1200;
const MIN_STATEMENT_CHARS = 8;
const MAX_STATEMENTS = 3;
const PLEDGE_CHARS = 160;

export interface Sentence extends Part {
  /** Its words as `CUES` match them. A paste has none. */
  cued: string;
  terms: Set<string>;
  /** How likely it is to be a lasting rule, from 0 to 1. */
  score: number;
  /** It is shown under another heading. */
  moved?: true;
}

/** The slow part of reading a turn, which depends on no other. */
interface CloseReading {
  sentences: Sentence[];
  usage: Usage;
  /** What the agent's reply and calls were about. */
  workTerms: Set<string>;
}

/** Close readings that were made in spare time, before the secrets to conceal were known. */
export type ReadAhead = WeakMap<UserTurn, CloseReading>;

/** A turn of the user's, read closely and with its secrets concealed. */
export interface Remark extends UserTurn, CloseReading {
  /** It asked for nothing, and the agent only took note of it. */
  isNoted: boolean;
}

export function sentencesIn(text: string, recentTexts: string[] = []): Sentence[] {
  return splitMessage(text, (line) => recentTexts.some((recent) => recent.includes(line))).map((part) => {
    const words = isOwn(part) ? head(part.text, MAX_SCORED_CHARS) : '';
    const cued = normalize(words);
    return { cued, terms: termsOf(words), score: words ? ruleScore(part.text, cued, part.listIntro) : 0, ...part };
  });
}

/** It may hold beyond its turn, since it is no question, no request and no account of the moment. */
export const mayLast = ({ text, cued, terms, score }: Sentence): boolean =>
  score >= MAYBE_RULE || (terms.size >= 2 && !isQuestion(text) && !isFleeting(cued) && !CUES.request.test(cued));

/**
 * A request is followed by work, and a question by an answer. A statement that the agent merely acknowledges is a
 * rule or a fact to keep, in whatever language it was made. Returns the sentence that this is about.
 */
function weighResponse(turn: UserTurn, sentences: Sentence[], isTelling: boolean): Sentence | undefined {
  const statements = sentences.filter(
    (sentence) => isOwn(sentence) && sentence.text.trim().length >= MIN_STATEMENT_CHARS,
  );
  const [best] = statements.toSorted((a, b) => b.score - a.score || b.text.length - a.text.length);
  if (!best || statements.length > MAX_STATEMENTS || statements.some(({ text }) => isQuestion(text))) return undefined;
  if (!isTelling && best.score < NEAR_RULE && !turn.declined) return best;
  const isPassing = isFleeting(best.cued);
  const isPledged = CUES.pledge.test(normalize(head(turn.reply ?? '', PLEDGE_CHARS)));
  const signals: [weight: number, applies: boolean][] = [
    [isPassing ? 0.1 : 0.3, isAcknowledged(turn)],
    [isAcknowledged(turn) ? 0.3 : 0.15, isPledged && !isPassing],
    // A preference that was worth stopping a call for will apply to the next call too.
    [0.3, turn.declined === true && best.score >= MAYBE_RULE && statements.length === 1],
  ];
  best.score = Math.min(
    signals.reduce((sum, [weight, applies]) => sum + (applies ? weight : 0), best.score),
    1,
  );
  return best;
}

function readClosely({ recentTexts, work }: UserTurn, text: string): CloseReading {
  const sentences = sentencesIn(text, recentTexts);
  const shortened = sentences.map((sentence) => sentence.text).join('');
  return { sentences, usage: usageOf(shortened.trim()), workTerms: termsOf(work) };
}

/** Reads one more turn, and returns whether there was one. */
export function readOneAhead(turns: UserTurn[], ahead: ReadAhead): boolean {
  const turn = likelyKept(turns).find((each) => !ahead.has(each) && each.text.length <= MAX_MESSAGE_CHARS);
  if (turn) ahead.set(turn, readClosely(turn, turn.text));
  return turn !== undefined;
}

export function readRemarks(turns: UserTurn[], ahead: ReadAhead, vault: Vault): Remark[] {
  // A bare acknowledgement tells nothing about a message where the agent answers most of them that way.
  const isTelling = turns.filter(isAcknowledged).length <= turns.filter(({ calls }) => calls > 0).length;
  return turns.map((turn) => {
    const concealed = concealEnds(turn.text, MAX_MESSAGE_CHARS, vault.conceal);
    const reading = (concealed === turn.text && ahead.get(turn)) || readClosely(turn, concealed);
    const best = weighResponse(turn, reading.sentences, isTelling);
    return {
      isNoted: isAcknowledged(turn) && (best?.score ?? 0) >= RULE,
      ...reading,
      ...turn,
      text: reading.usage.text,
    };
  });
}
