import { writeFileSync } from 'node:fs';
import { text as readAll } from 'node:stream/consumers';
import { createAgents, HEADLESS_VARIABLE, type HookReply } from '@baton/agents';
import { asFields, parseJson } from '@baton/session';
import type { Config } from '../config.ts';
import { hostOf } from '../host.ts';
import { openBaton } from '../open-baton.ts';
import { noteClearing, offerPickup } from './clear.ts';
import { afterCompaction, missedReminder } from './compaction.ts';
import { CARRY_ON_FLAG, WATCH_FLAG } from './detach.ts';
import { type Hook, isOn, ownSession, type Saying } from './hook.ts';
import { atLimit, atTurnEnd, leaveWatcher, watchForLimit } from './limits.ts';
import { parentsMessages, waitingReports } from './reports.ts';
import { laterWork } from './way-back.ts';

/** The agent is waiting. What was read by then is kept, so a long session is caught up over a few turns. */
const PATIENCE_MS = 5000;
const STDOUT = 1;

async function sayingsFor(hook: Hook): Promise<Saying[]> {
  const { event } = hook;
  switch (event.kind) {
    case 'prompt':
      leaveWatcher(hook);
      return [
        ...(await waitingReports(hook)),
        ...(await laterWork(hook)),
        ...(await parentsMessages(hook)),
        ...(await missedReminder(hook)),
      ];
    case 'command':
      if (!isOn(hook, 'commands') && !hook.agent.hooks.runsCommandsItself) return [];
      return (await import('./commands.ts')).runCommand(hook, event);
    case 'continuation':
      return (await import('./continuation.ts')).beforeContinuation(hook);
    case 'turn-end':
      return [...(await atTurnEnd(hook)), ...(event.canGoOn ? await parentsMessages(hook) : [])];
    case 'compacted':
      return afterCompaction(hook, event);
    case 'clearing':
      return noteClearing(hook);
    case 'cleared':
      return offerPickup(hook);
    case 'limit':
      return atLimit(hook, event.resetsAt);
  }
}

function merge(sayings: Saying[], maxContextChars: number): HookReply {
  let merged: HookReply = {};
  for (const say of sayings) {
    const { context, notice, ...flags } = say(maxContextChars - (merged.context?.length ?? 0)) ?? {};
    merged = {
      ...merged,
      ...flags,
      context: [merged.context, context].filter(Boolean).join('\n\n') || undefined,
      notice: [merged.notice, notice].filter(Boolean).join('\n') || undefined,
    };
  }
  return merged;
}

/** A run of the hook before it has opened the databases. */
type Call = Omit<Hook, 'baton'>;

function print({ agent, payload }: Call, reply: HookReply): void {
  if (reply.context || reply.notice) writeFileSync(STDOUT, JSON.stringify(agent.hooks.write(reply, payload)));
}

async function reply(hook: Hook): Promise<void> {
  const sayings = await sayingsFor(hook);
  if (sayings.length === 0) return;
  hook.baton.store.atomically(() => print(hook, merge(sayings, hook.agent.hooks.maxContextChars)));
}

/** Silence would pass the command on to the model, and leave the user waiting for nothing. */
async function replyToCommand(config: Config, call: Call): Promise<void> {
  try {
    await reply({ ...call, baton: await openBaton(config) });
  } catch (error) {
    print(call, (await import('./commands.ts')).refusal(error, config));
  }
}

async function runDetached(hook: Hook, flag: string, value: string): Promise<void> {
  if (flag === WATCH_FLAG) return watchForLimit(hook);
  const session = await ownSession(hook);
  if (session) await (await import('./carry-on.ts')).carryOn(hook.baton, session, value);
}

async function answer(config: Config, [agentName, flag, value = '']: string[]): Promise<void> {
  const deadline = setTimeout(() => process.exit(0), PATIENCE_MS).unref();
  const payload = asFields(parseJson(await readAll(process.stdin)));
  const agent = createAgents(hostOf(config)).find(({ name }) => name === agentName);
  const event = agent?.hooks?.read(payload);
  if (!agent?.hooks || !event || config.env[HEADLESS_VARIABLE]) return;

  const key = { agent: agent.name, id: event.sessionId };
  const call: Call = { agent: { ...agent, hooks: agent.hooks }, event, key, payload };
  const isDetached = flag === WATCH_FLAG || flag === CARRY_ON_FLAG;
  // The user waits for a command that they typed, as for one in a shell, and nobody waits for a detached run.
  if (isDetached || event.kind === 'command') clearTimeout(deadline);
  if (isDetached) return runDetached({ ...call, baton: await openBaton(config) }, flag, value);
  if (event.kind === 'command') return replyToCommand(config, call);
  return reply({ ...call, baton: await openBaton(config, undefined, { asGuest: true }) });
}

/** `baton hook AGENT`. It never fails, since a hook that does can cost the user their prompt. */
export async function runHook(config: Config, args: string[]): Promise<void> {
  try {
    await answer(config, args);
  } catch (error) {
    if (config.env.BATON_DEBUG) console.error(error);
  }
}
