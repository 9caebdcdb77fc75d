import { type CommandName, type Happening, type HookReply, listProcesses } from '@baton/agents';
import { BatonError, messageOf, usageError } from '@baton/session';
import type { IndexedSession } from '@baton/store';
import type { Config } from '../config.ts';
import { completeHandoff, messageParent, ownHandoff } from '../handoffs/reports/report-back.ts';
import { parseWords } from '../handoffs/request/handoff-words.ts';
import { describeIdentified } from '../machine/identify.ts';
import { identifyPane } from '../machine/panes.ts';
import { safeText } from '../sessions/safe-text.ts';
import { explain } from '../system/explain.ts';
import { ancestorsOf } from '../system/process-tree.ts';
import { detach } from './detach.ts';
import { openHandoff } from './hand-off.ts';
import { type Hook, ownSession, type Saying, saying, typed } from './hook.ts';
import { pickUp } from './pickup.ts';

const done = (notice: string): HookReply => ({ stop: true, notice: `Baton: ${safeText(notice)}` });

async function requireSession(hook: Hook): Promise<IndexedSession> {
  const session = await ownSession(hook);
  if (session && !session.empty) return session;
  throw new BatonError('no_conversation', 'This session has no conversation yet.');
}

async function handoff(hook: Hook, words: string): Promise<HookReply> {
  const { config } = hook.baton;
  const request = parseWords(words);
  if (request.options.identify) return done(describeIdentified(config, await identifyPane(config)));
  return done(await openHandoff(hook.baton, await requireSession(hook), request));
}

async function complete(hook: Hook): Promise<HookReply> {
  const { baton } = hook;
  const { id, runnerPid } = await completeHandoff(baton, ownHandoff(baton, await ownSession(hook)).id);
  const runner = ancestorsOf(process.pid, listProcesses()).find(({ pid }) => pid === runnerPid);
  // `baton launch` writes the report once the agent has ended, which may take a model minutes. An agent that runs
  // Baton's own code quits when told to; to any other, `baton launch` passes this signal on.
  if (!runner) detach(baton.config, ['complete', id]);
  else if (!hook.agent.hooks.runsCommandsItself) process.kill(runner.pid, 'SIGTERM');
  return { ...done(`${id} is completed. Its report goes to the session that it came from.`), quit: true };
}

async function tellMain(hook: Hook, words: string): Promise<HookReply> {
  if (!words.trim()) throw usageError(`Type the message after ${typed(hook, 'tell-main')}.`);
  messageParent(hook.baton, ownHandoff(hook.baton, await ownSession(hook)), words);
  return done('The session that this one came from gets that at its next turn.');
}

const COMMANDS: Record<Exclude<CommandName, 'pickup'>, (hook: Hook, words: string) => Promise<HookReply>> = {
  handoff,
  complete,
  'tell-main': tellMain,
};

/** Carries out a command with no model turn, so that it works at a usage limit and no model rewords it. */
export async function runCommand(
  hook: Hook,
  { name, words }: Extract<Happening, { kind: 'command' }>,
): Promise<Saying[]> {
  return name === 'pickup' ? pickUp(hook, words) : saying(await COMMANDS[name](hook, words));
}

/** For a command that failed. It needs no database, which may be what is wrong. */
export const refusal = (error: unknown, { dataFolder }: Config): HookReply =>
  done(messageOf(explain(error, dataFolder) ?? error));
