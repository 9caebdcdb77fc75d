import type { CommandName, Happening, HookReply } from '@baton/agents';
import { BatonError, messageOf } from '@baton/session';
import type { IndexedSession } from '@baton/store';
import { completeHandoff, ownHandoff } from '../handoffs/reports/report-back.ts';
import { parseWords } from '../handoffs/request/handoff-words.ts';
import { safeText } from '../sessions/safe-text.ts';
import { explain } from '../system/explain.ts';
import { detach } from './detach.ts';
import { openHandoff } from './hand-off.ts';
import { type Hook, ownSession, type Saying, saying } from './hook.ts';

const done = (notice: string): HookReply => ({ stop: true, notice: `Baton: ${safeText(notice)}` });

async function requireSession(hook: Hook): Promise<IndexedSession> {
  const session = await ownSession(hook);
  if (session && !session.empty) return session;
  throw new BatonError('no_conversation', 'This session has no conversation yet.');
}

async function handoff(hook: Hook, words: string): Promise<HookReply> {
  const request = parseWords(words);
  return done(await openHandoff(hook.baton, await requireSession(hook), request));
}

async function complete(hook: Hook): Promise<HookReply> {
  const { baton } = hook;
  const { id } = await completeHandoff(baton, ownHandoff(baton, await ownSession(hook)).id);
  // That writes the report, which takes minutes if a model does it.
  detach(baton.config, ['complete', id]);
  return done(`${id} is completed. Its report goes to the session that it came from.`);
}

const COMMANDS: Record<CommandName, (hook: Hook, words: string) => Promise<HookReply>> = { handoff, complete };

/** Carries out a command with no model turn, so that it works at a usage limit and no model rewords it. */
export async function runCommand(
  hook: Hook,
  { name, words }: Extract<Happening, { kind: 'command' }>,
): Promise<Saying[]> {
  const failed = (error: unknown): HookReply => done(messageOf(explain(error, hook.baton.config.dataFolder) ?? error));
  return saying(await COMMANDS[name](hook, words).catch(failed));
}
