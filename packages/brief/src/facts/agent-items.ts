import { type MessageOf, oneLine, tail } from '@baton/session';
import { forms, type Item, recency, WORTH } from '../item.ts';
import type { Vault } from '../secrets/vault.ts';
import { code, gist, keepEnds } from '../text/cut.ts';
import { WORDING } from '../wording.ts';
import type { SessionLog } from './session-log.ts';
import type { Vocabulary } from './topics.ts';
import { commandOf } from './work/run-items.ts';

const MAX_SCANNED_CHARS = 50_000;
const LAST_REPLY_CHARS = 4000;
const OLD_REPLY_CHARS = 1500;
const SHORT_REPLY_CHARS = 450;
const SUMMARY_CHARS = 10_000;
const SHORT_SUMMARY_CHARS = 1400;
const PLAN_CHARS = 8000;
const SHORT_PLAN_CHARS = 700;
const LINE_CHARS = 300;

const SENTENCE_BREAK = /(?<=[.!?。！？])\s+|\n+/;
const OFFER =
  /[?？]\W{0,3}$|^(?:if you(?:'d| would)? (?:want|like)|let me know (?:if|which|whether) you(?:'d| would)? (?:want|like|prefer) me)/i;
const EMPTY_OFFER = /anything else|(?:how|what) can I help|what would you like|any (?:other )?questions/i;
const CLAIM =
  /\b(?:tests?|checks?|builds?|suite|everything|CI)\b[^.\n]{0,40}\b(?:pass(?:es|ed|ing)?|green|succeed(?:s|ed)?|works?|working)\b|\b(?:is|are|now|I've|I have) (?:fixed|resolved)\b|^\W*(?:fixed|all done)\b/i;
const HEDGE = /\b(?:not|no|if|once|until|should|whether|but|except|fail\w*)\b|n't|\?/i;

const sentencesOf = (text: string): string[] =>
  text
    .split(SENTENCE_BREAK)
    .map((sentence) => sentence.trim())
    .filter(Boolean);

/** An agent's Markdown, without the emphasis and headings that cost tokens and would compete with the brief's own. */
const plain = (text: string, vault: Vault): string =>
  vault
    .conceal(keepEnds(text, MAX_SCANNED_CHARS))
    .replace(/^#{1,6} +(.*?):?$/gm, '$1:')
    .replace(/\*\*(?=\S)([^*\n]{1,200})\*\*/g, '$1')
    .trim();

/** The question that ends a reply, with the sentence before it if it cannot stand alone. */
function closingQuestion(reply: string): string | undefined {
  const sentences = sentencesOf(tail(reply, 1000)).slice(-3);
  const at = sentences.findLastIndex((sentence) => OFFER.test(sentence));
  const question = sentences[at];
  if (!question || EMPTY_OFFER.test(question)) return undefined;
  return question.length < 50 ? sentences.slice(Math.max(at - 1, 0), at + 1).join(' ') : question;
}

function lastReplyItems(log: SessionLog, reply: MessageOf<'assistant'>, isDoubtful: boolean, vault: Vault): Item[] {
  const { n } = reply;
  const text = plain(reply.text, vault);
  const question = n > log.lastRequest && n > log.lastCall ? closingQuestion(text) : undefined;
  const claim = isDoubtful
    ? sentencesOf(text).find(
        (sentence) => sentence.length < LINE_CHARS && CLAIM.test(sentence) && !HEDGE.test(sentence),
      )
    : undefined;
  const rest = (question && text.endsWith(question) ? text.slice(0, -question.length) : text).trim();
  const notes = [
    n < log.lastRequest && 'before the last request',
    reply.aborted && 'cut off',
    claim && 'its claim of success is not borne out by any check',
  ];
  const speaker = `Agent${notes.some(Boolean) ? ` (${notes.filter(Boolean).join('; ')})` : ''}: `;
  const items: Item[] = [];
  if (question) {
    items.push({
      id: `question:${n}`,
      section: 'open',
      text: `The agent asked, and the user has not answered: "${gist(question, LINE_CHARS)}"`,
      sources: [{ n }],
      worth: WORTH.open + 1,
    });
  }
  if (rest !== '') {
    const sizes = forms(speaker + keepEnds(rest, LAST_REPLY_CHARS), speaker + keepEnds(rest, SHORT_REPLY_CHARS));
    items.push({
      id: `message:${n}`,
      section: 'exchange',
      ...sizes,
      sources: [{ n }],
      worth: WORTH.high + 12,
      wholeWorth: WORTH.middle,
    });
  }
  return items;
}

/** Each earlier turn's closing reply. The one before a last turn that was cut short says where the work stood. */
function earlierReplyItems(log: SessionLog, vocabulary: Vocabulary, vault: Vault): Item[] {
  const endedEarly = !log.lastReply || log.lastReply.n < log.lastCall || log.lastReply.text.length < LINE_CHARS;
  return log.closingReplies.flatMap(({ n, text: raw }, index, all): Item[] => {
    if (n === log.lastReply?.n) return [];
    const text = plain(keepEnds(raw, OLD_REPLY_CHARS * 4), vault);
    const sizes = forms(
      `Agent, earlier: ${keepEnds(text, OLD_REPLY_CHARS)}`,
      `Agent, earlier: ${keepEnds(text, SHORT_REPLY_CHARS)}`,
    );
    const worth =
      endedEarly && index === all.length - 1 ? WORTH.middle - 1 : WORTH.archive + recency(index, all.length, 20);
    return [
      { id: `message:${n}`, section: 'exchange', ...sizes, sources: [{ n }], worth, topic: vocabulary.topicOf(text) },
    ];
  });
}

function summaryItem({ n, text: raw }: MessageOf<'summary'>, isOnlyRecord: boolean, vault: Vault): Item {
  const text = plain(
    raw.replace(
      /^This session is being continued[^\n]*\n|<analysis>[\s\S]*?<\/analysis>|Please continue the conversation from[^\n]*/g,
      '',
    ),
    vault,
  );
  const line = (length: number): string =>
    `The agent's summary when its context was compacted:\n${keepEnds(text, length)}`;
  return {
    id: `message:${n}`,
    section: 'exchange',
    ...forms(line(SUMMARY_CHARS), line(SHORT_SUMMARY_CHARS)),
    sources: [{ n }],
    worth: isOnlyRecord ? WORTH.changedFile - 1 : WORTH.middle - 1,
    wholeWorth: isOnlyRecord ? WORTH.high : WORTH.low,
  };
}

function planItem({ n, action, result }: MessageOf<'tool'>, vault: Vault): Item {
  const text = plain(action.type === 'plan' ? action.plan : '', vault);
  const isApproved = result?.outcome === 'ok';
  const line = (length: number): string =>
    `${isApproved ? 'The user approved this plan' : 'The agent proposed this plan, which is not approved yet'}:\n${keepEnds(text, length)}`;
  return {
    id: `plan:${n}`,
    section: isApproved ? 'decisions' : 'open',
    ...forms(line(PLAN_CHARS), line(SHORT_PLAN_CHARS)),
    sources: [{ n }],
    worth: isApproved ? WORTH.changedFile - 1 : WORTH.open,
    wholeWorth: WORTH.middle + 5,
  };
}

/** Calls of the last turn that were left hanging, or whose edit did not apply. */
function looseEndItem({ n, name, text, action, result }: MessageOf<'tool'>, vault: Vault): Item {
  const call =
    action.type === 'run' ? commandOf(action.command, vault) : `${name} ${code(gist(vault.conceal(text), 120))}`;
  const outcome =
    result?.outcome === 'failed'
      ? 'failed, so that change was not made'
      : result?.outcome === 'declined'
        ? 'was declined by the user, so it did not run'
        : `${result ? 'was interrupted' : 'has no result'}, so it may or may not have taken effect`;
  return {
    id: `call:${n}`,
    section: result?.outcome === 'declined' ? 'decisions' : 'failed',
    text: `${call} ${outcome}.`,
    sources: [{ n }],
    worth: WORTH.failure,
  };
}

function subagentItems(log: SessionLog, vault: Vault): Item[] {
  const lastWords = log.lastReply?.n ?? 0;
  const unread = (n: number, who: string, report: string): Item => {
    const line = (length: number): string =>
      `${who} reported, and the agent never read it: ${keepEnds(plain(report, vault), length)}`;
    return {
      id: `subagent:${n}`,
      section: 'open',
      ...forms(line(OLD_REPLY_CHARS), line(LINE_CHARS)),
      sources: [{ n }],
      worth: WORTH.open + 2,
      essential: true,
    };
  };
  const calls = log.subagents.list().flatMap(({ n, action, result }): Item[] => {
    const who = `Subagent "${gist(vault.conceal(action.type === 'subagent' ? action.description : ''), 100)}"`;
    if (result?.outcome === 'ok') return n > lastWords && result.output !== '' ? [unread(n, who, result.output)] : [];
    if (result?.outcome === 'declined') return [];
    const text = `${who} ${result?.outcome === 'failed' ? 'failed' : 'was stopped'} before it reported.`;
    return [
      {
        id: `subagent:${n}`,
        section: 'open',
        text,
        sources: [{ n }],
        worth: n > log.previousRequest ? WORTH.open + 2 : WORTH.low,
        essential: true,
      },
    ];
  });
  return [
    ...calls,
    ...log.reports.filter(({ n }) => n > lastWords).map(({ n, text }) => unread(n, 'A subagent', text)),
  ];
}

function undeliveredItem({ n, text }: MessageOf<'notice'>, vault: Vault): Item {
  const line = (length: number): string => `${WORDING.undelivered}"${keepEnds(oneLine(plain(text, vault)), length)}"`;
  return {
    id: `said:${n}`,
    section: 'open',
    ...forms(line(LAST_REPLY_CHARS), line(SHORT_REPLY_CHARS)),
    sources: [{ n }],
    worth: WORTH.failure + 8,
    wholeWorth: WORTH.changedFile,
    essential: true,
  };
}

function findingItems(log: SessionLog, vocabulary: Vocabulary, vault: Vault): Item[] {
  return log.findings.list().flatMap(({ n, text: reply, at }, index, all): Item[] => {
    if (n === log.lastReply?.n) return [];
    const start = reply.lastIndexOf('\n', at) + 1;
    const paragraph = plain(reply.slice(start).split('\n', 1)[0] ?? '', vault);
    const text = `The agent noted: ${gist(paragraph.replace(/^[-*\d. ]+/, ''), LINE_CHARS)}`;
    return paragraph.endsWith(':')
      ? []
      : [
          {
            id: `finding:${n}`,
            section: 'decisions',
            text,
            sources: [{ n }],
            worth: WORTH.middle + 10 * recency(index, all.length, 4),
            topic: vocabulary.topicOf(paragraph),
          },
        ];
  });
}

/** What the agent said, proposed and left hanging. `isDoubtful` is set when the checks do not show the work to be sound. */
export function agentItems(log: SessionLog, isDoubtful: boolean, vocabulary: Vocabulary, vault: Vault): Item[] {
  const { summary, lastReply } = log;
  const plans = [log.approvedPlan, log.pendingPlan].flatMap((plan) => (plan ? [planItem(plan, vault)] : []));
  return [
    ...plans,
    ...findingItems(log, vocabulary, vault),
    ...log.looseEnds.list().map((call) => looseEndItem(call, vault)),
    ...subagentItems(log, vault),
    ...log.undelivered.list().map((notice) => undeliveredItem(notice, vault)),
    ...(summary ? [summaryItem(summary, summary.n < (log.remarks[0]?.n ?? Number.POSITIVE_INFINITY), vault)] : []),
    ...earlierReplyItems(log, vocabulary, vault),
    ...(lastReply ? lastReplyItems(log, lastReply, isDoubtful, vault) : []),
  ];
}
