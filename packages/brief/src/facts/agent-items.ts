import { type MessageOf, oneLine } from '@baton/session';
import { forms, type Item, recency, WORTH } from '../item.ts';
import type { Vault } from '../secrets/vault.ts';
import { code, gist, keepEnds, keepStart } from '../text/cut.ts';
import { WORDING } from '../wording.ts';
import { closingQuestion, plain, successClaim } from './agent-text.ts';
import { isTurnOpen, type SessionLog } from './session-log.ts';
import type { Vocabulary } from './topics.ts';

import { answersAgent, isEmptyTalk } from './user/replies.ts';
import { commandOf } from './work/run-items.ts';

const LAST_REPLY_CHARS = 4000;
const OLD_REPLY_CHARS = 1500;
const SHORT_REPLY_CHARS = 450;
const SUMMARY_CHARS = 10_000;
const SHORT_SUMMARY_CHARS = 1400;
const PLAN_CHARS = 8000;
const SHORT_PLAN_CHARS = 500;
const LINE_CHARS = 300;

const wasAnswered = ({ turns }: SessionLog, n: number): boolean =>
  turns.some((turn) => turn.prompt?.n === n && answersAgent(turn));

function lastReplyItems(
  log: SessionLog,
  { n, aborted, text: reply }: MessageOf<'assistant'>,
  isDoubtful: boolean,
  vault: Vault,
): Item[] {
  const text = plain(reply, vault);
  const question = n > log.lastRequest && n > log.lastCall ? closingQuestion(text) : undefined;
  const rest = (question && text.endsWith(question) ? text.slice(0, -question.length) : text).trim();
  const notes = [
    n < log.lastRequest && 'before the last request',
    aborted && 'cut off',
    isDoubtful && successClaim(text) && 'unverified: no check bears out its claim of success',
  ].filter(Boolean);
  const speaker = notes.length > 0 ? `Agent (${notes.join('; ')}): ` : 'Agent: ';
  const sources = [{ n }];
  const items: Item[] = [];
  if (question) {
    const text = `${WORDING.question}"${gist(question, LINE_CHARS)}"`;
    items.push({ id: `question:${n}`, section: 'open', text, sources, worth: WORTH.open + 1 });
  }
  if (rest !== '') {
    const sizes = forms(speaker + keepEnds(rest, LAST_REPLY_CHARS), speaker + keepEnds(rest, SHORT_REPLY_CHARS));
    const worth = wasAnswered(log, n) ? WORTH.archive : WORTH.high + 12;
    items.push({ id: `message:${n}`, section: 'exchange', ...sizes, sources, worth, wholeWorth: WORTH.middle - 1 });
  }
  return items;
}

/** Each earlier turn's closing reply. The one before a last turn that was cut short says where the work stood. */
function earlierReplyItems(log: SessionLog, vocabulary: Vocabulary, vault: Vault): Item[] {
  const endedEarly = (log.lastReply?.n ?? 0) > log.lastRequest && (isTurnOpen(log) || log.stop !== undefined);
  return log.closingReplies.flatMap(({ n, text: reply }, index, all): Item[] => {
    if (n === log.lastReply?.n) return [];
    const text = plain(reply, vault);
    const line = (length: number): string => `Agent, earlier: ${keepEnds(text, length)}`;
    const isContext = endedEarly && index === all.length - 1 && !wasAnswered(log, n);
    const worth = isContext ? WORTH.middle - 2 : WORTH.archive + recency(index, all.length, 20);
    const sizes = forms(line(OLD_REPLY_CHARS), line(SHORT_REPLY_CHARS));
    return [
      {
        id: `message:${n}`,
        section: 'exchange',
        ...sizes,
        sources: [{ n }],
        worth,
        wholeWorth: WORTH.archive,
        topic: vocabulary.topicOf(text),
      },
    ];
  });
}

/** Where the header gives no reason for the stop, this is the only sign that the work goes on. */
function unfinishedItems(log: SessionLog): Item[] {
  const turn = log.turns.at(-1);
  if (
    log.stop ||
    !isTurnOpen(log) ||
    turn?.n !== log.lastRequest ||
    (turn.calls === 0 && isEmptyTalk(turn.text) && !answersAgent(turn))
  )
    return [];
  const text = `The agent had not ${turn.calls > 0 ? 'finished its reply' : 'replied'} to the user's last message.`;
  return [{ id: `unfinished:${turn.n}`, section: 'open', text, sources: [{ n: turn.n }], worth: WORTH.open }];
}

function summaryItem({ n, text: raw }: MessageOf<'summary'>, isOnlyRecord: boolean, vault: Vault): Item {
  const text = plain(
    raw.replace(
      /^This session is being continued[^\n]*\n|^[\s\S]*<\/analysis>|Please continue the conversation from[^\n]*/g,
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

/** A plan whose turn came to its end has been carried out, so its steps go to the archive. */
function planItem({ n, action, result }: MessageOf<'tool'>, log: SessionLog, vault: Vault): Item {
  const text = plain(action.type === 'plan' ? action.plan : '', vault).replace(/^# /, '');
  const isApproved = result?.outcome === 'ok';
  const isUnderWay =
    !isApproved ||
    log.todos.list.size > 0 ||
    (n > log.previousRequest && (isTurnOpen(log) || log.stop !== undefined)) ||
    log.files.lastEdit < n;
  const lead = isApproved ? 'The user approved this plan' : 'The agent proposed this plan, which is not approved yet';
  return {
    id: `plan:${n}`,
    section: isApproved ? 'decisions' : 'open',
    ...forms(`${lead}:\n${keepEnds(text, PLAN_CHARS)}`, `${lead}:\n${keepStart(text, SHORT_PLAN_CHARS)}`),
    sources: [{ n }],
    worth: isApproved ? WORTH.changedFile - 1 : WORTH.open,
    wholeWorth: isUnderWay ? WORTH.high : WORTH.archive,
    topic: 'the plan',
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
  const plans = [log.approvedPlan, log.pendingPlan].flatMap((plan) => (plan ? [planItem(plan, log, vault)] : []));
  return [
    ...plans,
    ...findingItems(log, vocabulary, vault),
    ...log.looseEnds.list().map((call) => looseEndItem(call, vault)),
    ...unfinishedItems(log),
    ...subagentItems(log, vault),
    ...log.undelivered.list().map((notice) => undeliveredItem(notice, vault)),
    ...(summary ? [summaryItem(summary, summary.n < (log.turns[0]?.n ?? Number.POSITIVE_INFINITY), vault)] : []),
    ...earlierReplyItems(log, vocabulary, vault),
    ...(lastReply ? lastReplyItems(log, lastReply, isDoubtful, vault) : []),
  ];
}
