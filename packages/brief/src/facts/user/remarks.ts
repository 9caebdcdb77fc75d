import { head, type MessageOf } from '@baton/session';
import type { Vault } from '../../secrets/vault.ts';
import { keepEnds } from '../../text/cut.ts';
import { CUES, normalize } from './cues.ts';
import { isOwn, type Part, splitMessage } from './prose.ts';
import { isFleeting, isQuestion, MAYBE_RULE, RULE, ruleScore } from './rule-score.ts';

const MAX_MESSAGE_CHARS = 100_000;
const MAX_SCORED_CHARS = 1200;
/** Of a longer session, the first, the latest and those most like rules are kept. */
const MAX_REMARKS = 1200;
const LATEST_REMARKS = 400;
const MAX_ACKNOWLEDGEMENT_CHARS = 300;
const MAX_WORK_CHARS = 1500;

export interface Sentence extends Part {
  /** How likely it is to be a lasting rule, from 0 to 1. */
  score: number;
  /** It is worded as a change of mind. */
  revises: boolean;
  /** It reports on or points at something of the moment. */
  isFleeting?: boolean;
  /** It is shown under another heading. */
  moved?: true;
}

/** One message of the user's, and what came of it. */
export interface Remark {
  n: number;
  sentences: Sentence[];
  /** The question or declined call that it answers. */
  replyTo?: string;
  declined?: boolean;
  /** What the agent said just before. */
  prompt?: MessageOf<'assistant'>;
  /** The agent's first words in reply. */
  reply?: string;
  calls: number;
  /** The start of what the agent said and called in reply. */
  work: string;
  /** The agent did more than talk and look around. */
  hasChanges?: boolean;
  /** The agent did not come to the end of its reply. */
  isUnfinished?: boolean;
  /** It asked for nothing, and the agent only took note of it. */
  isNoted?: boolean;
}

export function readRemark(n: number, text: string, vault: Vault, echoes: (line: string) => boolean): Remark {
  const sentences = splitMessage(vault.conceal(keepEnds(text, MAX_MESSAGE_CHARS)), echoes).map((part): Sentence => {
    if (!isOwn(part)) return { ...part, score: 0, revises: false };
    const cued = normalize(head(part.text, MAX_SCORED_CHARS));
    return {
      ...part,
      score: ruleScore(part.text, cued, part.listIntro),
      revises: CUES.revision.test(cued) && !isQuestion(part.text),
      isFleeting: isFleeting(cued),
    };
  });
  return { n, sentences, calls: 0, work: '' };
}

export function noteWork(remark: Remark, text: string): void {
  if (remark.work.length < MAX_WORK_CHARS) remark.work += `${head(text, MAX_WORK_CHARS / 3)}\n`;
}

export const textOf = (sentences: Sentence[]): string =>
  sentences
    .map(({ text }) => text)
    .join('')
    .trim();

export const bestScore = ({ sentences }: Remark): number =>
  sentences.reduce((best, { score }) => Math.max(best, score), 0);

/**
 * A request is followed by work, and a question by an answer. A statement that the agent merely acknowledges is a
 * rule or a fact to keep, in whatever language it was made.
 */
export function weighResponse(remark: Remark): void {
  const { reply, calls, sentences } = remark;
  const statements = sentences.filter((sentence) => isOwn(sentence) && sentence.text.trim().length >= 8);
  if (statements.length === 0 || statements.length > 3 || statements.some(({ text }) => isQuestion(text))) return;
  const best = statements.reduce((a, b) =>
    b.score > a.score || (b.score === a.score && b.text.length > a.text.length) ? b : a,
  );
  const isAcknowledged =
    reply !== undefined && calls === 0 && reply.length <= MAX_ACKNOWLEDGEMENT_CHARS && !isQuestion(reply);
  const isPledged = reply !== undefined && CUES.pledge.test(normalize(head(reply, 160)));
  const signals: [weight: number, applies: boolean][] = [
    [best.isFleeting ? 0.1 : 0.3, isAcknowledged],
    [isAcknowledged ? 0.3 : 0.15, isPledged && !best.isFleeting],
    // A preference that was worth stopping a call for will apply to the next call too.
    [0.3, remark.declined === true && best.score >= MAYBE_RULE && statements.length === 1],
  ];
  best.score = Math.min(
    signals.reduce((sum, [weight, applies]) => sum + (applies ? weight : 0), best.score),
    1,
  );
  remark.isNoted = isAcknowledged && best.score >= RULE;
}

export function pruneRemarks(remarks: Remark[], slack = 1): Remark[] {
  if (remarks.length <= MAX_REMARKS * slack) return remarks;
  const weight = (remark: Remark): number =>
    Math.max(bestScore(remark), remark.sentences.some(({ revises }) => revises) ? MAYBE_RULE * 2 : 0);
  // A remark that is made a thousand times must not push out one that was made once.
  const middle = new Map(remarks.slice(1, -LATEST_REMARKS).map((remark) => [textOf(remark.sentences), remark]));
  const weighed = [...middle.values()].reverse().map((remark) => ({ remark, weight: weight(remark) }));
  const kept = new Set(
    weighed
      .sort((a, b) => b.weight - a.weight)
      .slice(0, MAX_REMARKS - LATEST_REMARKS - 1)
      .map(({ remark }) => remark),
  );
  return remarks.filter((remark, index) => index === 0 || index >= remarks.length - LATEST_REMARKS || kept.has(remark));
}
