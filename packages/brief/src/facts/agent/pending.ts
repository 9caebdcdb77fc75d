import { type MessageOf, type Outcome, oneLine } from '@baton/session';
import { forms, type Item, WORTH } from '../../item.ts';
import type { Vault } from '../../secrets/vault.ts';
import { code, gist, keepEnds, keepStart } from '../../text/cut.ts';
import { WORDING } from '../../wording.ts';
import { isCutShort, type SessionLog } from '../session-log.ts';
import { answersAgent, isEmptyTalk } from '../user/replies.ts';
import { commandOf } from '../work/run-items.ts';
import { plain } from './text.ts';

const PLAN_CHARS = 8000;
const SHORT_PLAN_CHARS = 500;
const MESSAGE_CHARS = 4000;
const SHORT_MESSAGE_CHARS = 400;
const NAME_CHARS = 120;

type Call = MessageOf<'tool'>;

const LOOSE_ENDS: Partial<Record<Outcome, string>> = {
  failed: 'failed, so that change was not made',
  declined: 'was declined by the user, so it did not run',
  interrupted: 'was interrupted, so it may or may not have taken effect',
};

/** A plan that has been carried out keeps its opening, and its steps go to the archive. */
function planItem({ n, action, result }: Call, log: SessionLog, vault: Vault): Item {
  const text = plain(action.type === 'plan' ? action.plan : '', vault).replace(/^# /, '');
  const isApproved = result?.outcome === 'ok';
  const isUnderWay =
    log.files.lastChange < n || log.todos.list.size > 0 || (n > log.previousRequest && isCutShort(log));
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

function looseEndItem({ n, name, text, action, result }: Call, vault: Vault): Item {
  const call =
    action.type === 'run' ? commandOf(action.command, vault) : `${name} ${code(gist(vault.conceal(text), NAME_CHARS))}`;
  const outcome = (result && LOOSE_ENDS[result.outcome]) ?? 'has no result, so it may or may not have taken effect';
  const section = result?.outcome === 'declined' ? 'decisions' : 'failed';
  return { id: `call:${n}`, section, text: `${call} ${outcome}.`, sources: [{ n }], worth: WORTH.failure };
}

/** Where the header gives no reason for the stop, this is the only sign that the work goes on. */
function unfinishedItems(log: SessionLog): Item[] {
  const turn = log.turns.at(-1);
  if (log.stop || !isCutShort(log) || turn?.n !== log.lastRequest) return [];
  if (turn.calls === 0 && isEmptyTalk(turn.text) && !answersAgent(turn)) return [];
  const text = `The agent had not ${turn.calls > 0 ? 'finished its reply' : 'replied'} to the user's last message.`;
  return [{ id: `unfinished:${turn.n}`, section: 'open', text, sources: [{ n: turn.n }], worth: WORTH.open }];
}

function openItem(id: string, n: number, line: (length: number) => string, worth: number): Item {
  const sizes = forms(line(MESSAGE_CHARS), line(SHORT_MESSAGE_CHARS));
  return { id, section: 'open', ...sizes, sources: [{ n }], worth, wholeWorth: WORTH.high, essential: true };
}

function subagentItems(log: SessionLog, vault: Vault): Item[] {
  const isUnread = (n: number): boolean => n > (log.lastReply?.n ?? 0);
  const unread = (n: number, who: string, report: string): Item => {
    const text = plain(report, vault);
    return openItem(
      `subagent:${n}`,
      n,
      (length) => `${who} reported, and the agent never read it: ${keepEnds(text, length)}`,
      WORTH.open + 2,
    );
  };
  const calls = log.subagents.list().flatMap(({ n, action, result }): Item[] => {
    const who = `Subagent "${gist(vault.conceal(action.type === 'subagent' ? action.description : ''), NAME_CHARS)}"`;
    if (result?.outcome === 'declined') return [];
    if (result?.outcome === 'ok') return isUnread(n) && result.output !== '' ? [unread(n, who, result.output)] : [];
    const text = `${who} ${result?.outcome === 'failed' ? 'failed' : 'was stopped'} before it reported.`;
    return [openItem(`subagent:${n}`, n, () => text, n > log.previousRequest ? WORTH.open + 2 : WORTH.low)];
  });
  return [...calls, ...log.reports.filter(({ n }) => isUnread(n)).map(({ n, text }) => unread(n, 'A subagent', text))];
}

function undeliveredItem({ n, text }: MessageOf<'notice'>, vault: Vault): Item {
  const words = oneLine(plain(text, vault));
  return openItem(`said:${n}`, n, (length) => `${WORDING.undelivered}"${keepEnds(words, length)}"`, WORTH.failure + 8);
}

/** What was planned, started or sent, and did not come to an end. */
export function pendingItems(log: SessionLog, vault: Vault): Item[] {
  return [
    ...[log.approvedPlan, log.pendingPlan].flatMap((plan) => (plan ? [planItem(plan, log, vault)] : [])),
    ...log.looseEnds.list().map((call) => looseEndItem(call, vault)),
    ...unfinishedItems(log),
    ...subagentItems(log, vault),
    ...log.undelivered.list().map((notice) => undeliveredItem(notice, vault)),
  ];
}
