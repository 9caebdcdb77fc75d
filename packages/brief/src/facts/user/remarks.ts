import { head, type MessageOf } from '@baton/session';
import type { Vault } from '../../secrets/vault.ts';
import { keepEnds } from '../../text/cut.ts';
import { CUES, normalize } from './cues.ts';
import { type Part, splitMessage } from './prose.ts';
import { isQuestion, MAYBE_RULE, ruleScore } from './rule-score.ts';

const MAX_MESSAGE_CHARS = 100_000;
const MAX_SCORED_CHARS = 1200;
/** Of a longer session, the first, the latest and those most like rules are kept. */
const MAX_REMARKS = 1200;
const LATEST_REMARKS = 400;
const MAX_ACKNOWLEDGEMENT_CHARS = 400;

export interface Sentence extends Part {
  /** How likely it is to be a lasting rule, from 0 to 1. */
  score: number;
  /** It is worded as a change of mind. */
  revises: boolean;
  /** It is shown under another heading. */
  moved?: true;
}

/** One message of the user's, and what came of it. */
export interface Remark {
  n: number;
  sentences: Sentence[];
  /** The question or declined call that it answers. */
  replyTo?: string;
  /** What the agent said just before. */
  prompt?: MessageOf<'assistant'>;
  /** The agent's first words in reply. */
  reply?: string;
  calls: number;
}

export function readRemark(n: number, text: string, vault: Vault, echoes: (line: string) => boolean): Remark {
  const sentences = splitMessage(vault.conceal(keepEnds(text, MAX_MESSAGE_CHARS)), echoes).map((part) => {
    if (!part.isOwn) return { ...part, score: 0, revises: false };
    const cued = normalize(head(part.text, MAX_SCORED_CHARS));
    return {
      ...part,
      score: ruleScore(part.text, cued, part.listIntro),
      revises: CUES.revision.test(cued) && !isQuestion(part.text),
    };
  });
  return { n, sentences, calls: 0 };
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
  const statements = sentences.filter(({ isOwn, text }) => isOwn && text.trim().length >= 12);
  if (
    reply === undefined ||
    statements.length === 0 ||
    statements.length > 3 ||
    statements.some(({ text }) => isQuestion(text))
  )
    return;
  const isAcknowledged = calls === 0 && reply.length <= MAX_ACKNOWLEDGEMENT_CHARS && !isQuestion(reply);
  const bonus =
    (isAcknowledged ? 0.3 : 0) + (CUES.pledge.test(normalize(head(reply, 160))) ? (isAcknowledged ? 0.3 : 0.15) : 0);
  const best = statements.reduce((a, b) =>
    b.score > a.score || (b.score === a.score && b.text.length > a.text.length) ? b : a,
  );
  best.score = Math.min(best.score + bonus, 1);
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
