import { setTimeout as sleep } from 'node:timers/promises';
import { describeLimit } from '@baton/contract/limit-wording';
import { NEARLY_FULL_PERCENT } from '@baton/contract/limits';
import { getSession, type IndexedSession, messagePage, noteLimit } from '@baton/store';
import { readSettings } from '../machine/settings.ts';
import { nextAgent } from '../sessions/agent-limits.ts';
import { isRunning, processesRunning } from '../sessions/running-sessions.ts';
import { notifyTerminalOf } from '../system/terminal-notification.ts';
import { CARRY_ON_FLAG, detachHook, WATCH_FLAG } from './detach.ts';
import { type Hook, isOn, ownSession, type Saying, saying, typed } from './hook.ts';

const WATCH_INTERVAL_MS = 1500;
/** An agent may run its hook a moment before it has stored the error. */
const ROW_RETRIES = 10;
const ROW_RETRY_MS = 150;

/** The process that watches the turn under way, or 0. */
const WATCHER = 'watcher';
/** How many compactions the session had when the user was told that its context is nearly full. */
const TOLD_NEARLY_FULL = 'told-nearly-full';

/** `stop` alone does not tell: it also holds while a prompt that was typed under the limit waits for its answer. */
function endsInLimit({ baton }: Hook, session: IndexedSession): boolean {
  const page = { offset: Math.max(session.messageCount - 1, 0), limit: 1 };
  const [last] = messagePage(baton.index, session, 'history', page).messages;
  return session.stop === 'usage-limit' && last?.kind === 'notice';
}

async function remedyFor(hook: Hook, session: IndexedSession): Promise<string> {
  const { baton, agent } = hook;
  const isUnattended = readSettings(baton.store).handOffAtLimit;
  const successor = isUnattended && (await (await import('./carry-on.ts')).claimCarryOn(baton, session));
  if (successor) {
    detachHook(hook, [CARRY_ON_FLAG, successor.name]);
    return `${successor.label} takes over after a countdown.`;
  }
  const next = nextAgent(baton, agent.name);
  if (!next) return 'No other agent is available.';
  const action = agent.hooks.busyAtLimit ? 'Press Esc, clear the line and type' : 'Type';
  return `${action} ${typed(hook, 'handoff')} to carry on in ${next.label}.`;
}

/** Returns the line for the user, which has also gone to the terminal where the agent cannot show it. */
async function respondToLimit(hook: Hook, session: IndexedSession): Promise<string | undefined> {
  const { baton, agent } = hook;
  if (session.parentKind === 'subagent') return undefined;
  // The other agents' limits decide who is next.
  await baton.indexer.catchUpLatest();
  const remedy = await remedyFor(hook, session);
  if (!isOn(hook, 'limit-notice')) return undefined;
  const resetsAt = session.limitResetsAt ? new Date(session.limitResetsAt).toISOString() : null;
  const notice = `Baton: ${describeLimit(agent.label, { reached: true, usedPercent: 100, resetsAt })}. ${remedy}`;
  if (agent.hooks.muteAtLimit) await (await import('../machine/panes.ts')).announce(baton, notice);
  return notice;
}

async function sayingsAtLimit(hook: Hook, session: IndexedSession): Promise<Saying[]> {
  const notice = await respondToLimit(hook, session);
  return notice ? saying({ notice }) : [];
}

/** No agent waits for a watcher's reply, so it writes to the agent's terminal itself. */
async function notifyOfLimit(hook: Hook, session: IndexedSession): Promise<void> {
  const notice = await respondToLimit(hook, session);
  const [pid] = processesRunning(hook.baton, hook.key);
  if (notice && pid) await notifyTerminalOf(pid, notice);
}

export async function atLimit(hook: Hook, resetsAt: number | undefined): Promise<Saying[]> {
  let session = await ownSession(hook);
  if (resetsAt) {
    noteLimit(hook.baton.index, hook.key, resetsAt);
    session = getSession(hook.baton.index, hook.key);
  }
  for (let retry = 0; !resetsAt && retry < ROW_RETRIES && !(session && endsInLimit(hook, session)); retry++) {
    await sleep(ROW_RETRY_MS);
    session = await ownSession(hook);
  }
  return session ? sayingsAtLimit(hook, session) : [];
}

function nearlyFull(hook: Hook, { contextTokens, contextWindow, compactions, parentKind }: IndexedSession): Saying[] {
  const { marks } = hook.baton.store;
  const percent = contextTokens && contextWindow ? (contextTokens / contextWindow) * 100 : 0;
  const isNews = percent > NEARLY_FULL_PERCENT && marks.get(hook.key, TOLD_NEARLY_FULL) !== compactions;
  if (!isNews || parentKind === 'subagent' || !isOn(hook, 'context-notice')) return [];
  const notice = `Baton: the context is ${Math.min(Math.round(percent), 100)}% full. Type ${typed(hook, 'handoff')} to carry on in a fresh session.`;
  return [() => (marks.change(hook.key, TOLD_NEARLY_FULL, compactions) ? { notice } : undefined)];
}

export async function atTurnEnd(hook: Hook): Promise<Saying[]> {
  const { marks } = hook.baton.store;
  if (marks.get(hook.key, WATCHER)) marks.change(hook.key, WATCHER, 0);
  const session = await ownSession(hook);
  if (!session) return [];
  return endsInLimit(hook, session) ? sayingsAtLimit(hook, session) : nearlyFull(hook, session);
}

/** For an agent that runs no hook at a limit, leaves a process that reads the session until the turn ends. */
export function leaveWatcher(hook: Hook): void {
  const { baton, agent, key } = hook;
  if (!agent.hooks.unreported?.includes('limit')) return;
  if (!isOn(hook, 'limit-notice') && !readSettings(baton.store).handOffAtLimit) return;
  baton.store.marks.change(key, WATCHER, detachHook(hook, [WATCH_FLAG]) ?? 0);
}

export async function watchForLimit(hook: Hook): Promise<void> {
  const { baton, key } = hook;
  const since = performance.timeOrigin - WATCH_INTERVAL_MS;
  do {
    await sleep(WATCH_INTERVAL_MS);
    const session = await ownSession(hook);
    if (!session || session.updatedAt < since) continue;
    if (endsInLimit(hook, session)) return notifyOfLimit(hook, session);
    if (session.stop === 'interrupted') return;
  } while (baton.store.marks.get(key, WATCHER) === process.pid && isRunning(baton, key));
}
