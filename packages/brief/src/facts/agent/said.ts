import type { MessageOf } from '@baton/session';
import { forms, type Item, recency, WORTH } from '../../item.ts';
import type { Vault } from '../../secrets/vault.ts';
import { gist, keepEnds } from '../../text/cut.ts';
import { WORDING } from '../../wording.ts';
import { isCutShort, type SessionLog } from '../session-log.ts';
import type { Vocabulary } from '../topics.ts';
import { answersAgent } from '../user/replies.ts';
import { closingQuestion, plain, remainingWork, successClaim } from './text.ts';

const LAST_REPLY_CHARS = 4000;
const OLD_REPLY_CHARS = 1500;
const SHORT_REPLY_CHARS = 450;
const SUMMARY_CHARS = 10_000;
const SHORT_SUMMARY_CHARS = 1400;
const LINE_CHARS = 300;

/** What agents wrap a summary in, for their own model. */
const SUMMARY_WRAPPING =
  /^[\s\S]*<\/analysis>|^This session is being continued.*|Please continue the conversation from.*/g;

/** Such a reply is quoted under Decisions. */
const wasAnswered = ({ turns }: SessionLog, n: number): boolean =>
  turns.some((turn) => turn.prompt?.n === n && answersAgent(turn));

function lastReplyItems(log: SessionLog, reply: MessageOf<'assistant'>, isDoubtful: boolean, vault: Vault): Item[] {
  const { n } = reply;
  const sources = [{ n }];
  const text = plain(reply.text, vault);
  const isLastWord = n > log.lastRequest && n > log.lastCall;
  const question = isLastWord ? closingQuestion(text) : undefined;
  const remaining = isLastWord ? remainingWork(text) : undefined;
  const rest = (question && text.endsWith(question) ? text.slice(0, -question.length) : text).trim();
  const notes = [
    n < log.lastRequest && 'before the last request',
    reply.aborted && 'cut off',
    isDoubtful && successClaim(text) && 'unverified: no check bears out its claim of success',
  ].filter(Boolean);
  const speaker = notes.length > 0 ? `Agent (${notes.join('; ')}): ` : 'Agent: ';

  const items: Item[] = [];
  if (question) {
    const asked = `${WORDING.question}"${gist(question, LINE_CHARS)}"`;
    items.push({ id: `question:${n}`, section: 'open', text: asked, sources, worth: WORTH.open + 1 });
  }
  if (remaining && remaining !== question) {
    const admitted = `The agent said that work remains: "${gist(remaining, LINE_CHARS)}"`;
    items.push({ id: `remaining:${n}`, section: 'open', text: admitted, sources, worth: WORTH.open + 1 });
  }
  if (rest !== '' && rest !== remaining) {
    const sizes = forms(speaker + keepEnds(rest, LAST_REPLY_CHARS), speaker + keepEnds(rest, SHORT_REPLY_CHARS));
    const worth = wasAnswered(log, n) ? WORTH.archive : WORTH.high + 12;
    items.push({ id: `message:${n}`, section: 'exchange', ...sizes, sources, worth, wholeWorth: WORTH.middle - 1 });
  }
  return items;
}

/** Each earlier turn's closing reply. The one before a last turn that was cut short says where the work stood. */
function earlierReplyItems(log: SessionLog, vocabulary: Vocabulary, vault: Vault): Item[] {
  const replies = log.closingReplies.filter(({ n }) => n !== log.lastReply?.n);
  const needsContext = isCutShort(log) && (log.lastReply?.n ?? 0) > log.lastRequest;
  return replies.map(({ n, text: reply }, index) => {
    const text = plain(reply, vault);
    const line = (length: number): string => `Agent, earlier: ${keepEnds(text, length)}`;
    const isContext = needsContext && index === replies.length - 1 && !wasAnswered(log, n);
    return {
      id: `message:${n}`,
      section: 'exchange',
      ...forms(line(OLD_REPLY_CHARS), line(SHORT_REPLY_CHARS)),
      sources: [{ n }],
      worth: isContext ? WORTH.middle - 2 : WORTH.archive + recency(index, replies.length, 20),
      wholeWorth: WORTH.archive,
      topic: vocabulary.topicOf(text),
    };
  });
}

/** A summary mostly repeats the history before it, unless that history is gone. */
function summaryItem({ n, text }: MessageOf<'summary'>, { turns }: SessionLog, vault: Vault): Item {
  const summary = plain(text.replace(SUMMARY_WRAPPING, ''), vault);
  const isOnlyRecord = turns.every((turn) => turn.n > n);
  const line = (length: number): string =>
    `The agent's summary when its context was compacted:\n${keepEnds(summary, length)}`;
  return {
    id: `message:${n}`,
    section: 'exchange',
    ...forms(line(SUMMARY_CHARS), line(SHORT_SUMMARY_CHARS)),
    sources: [{ n }],
    worth: isOnlyRecord ? WORTH.changedFile - 1 : WORTH.middle - 1,
    wholeWorth: isOnlyRecord ? WORTH.high : WORTH.low,
  };
}

/** Causes that it found, choices that it made and approaches that it gave up. */
function findingItems(log: SessionLog, vocabulary: Vocabulary, vault: Vault): Item[] {
  const findings = log.findings.list().filter(({ n }) => n !== log.lastReply?.n);
  return findings.map(({ n, paragraph }, index) => {
    const text = plain(paragraph, vault).replace(/^[-*\d. ]+/, '');
    return {
      id: `finding:${n}`,
      section: 'decisions',
      text: `The agent noted: ${gist(text, LINE_CHARS)}`,
      sources: [{ n }],
      worth: WORTH.middle + 10 * recency(index, findings.length, 4),
      topic: vocabulary.topicOf(text),
    };
  });
}

/** What the agent said. With `isDoubtful`, the checks do not show its work to be sound. */
export function agentItems(log: SessionLog, isDoubtful: boolean, vocabulary: Vocabulary, vault: Vault): Item[] {
  const { summary, lastReply } = log;
  return [
    ...findingItems(log, vocabulary, vault),
    ...(summary ? [summaryItem(summary, log, vault)] : []),
    ...earlierReplyItems(log, vocabulary, vault),
    ...(lastReply ? lastReplyItems(log, lastReply, isDoubtful, vault) : []),
  ];
}
