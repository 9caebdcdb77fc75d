import { type IndexedSession, messagesOfKinds } from '@baton/store';
import { z } from 'zod';
import type { Baton } from '../baton.ts';
import { parsePickup } from '../handoffs/request/pickup-words.ts';
import { defineTool, MAX_REPLY_CHARS, SessionName } from './tool.ts';

/** The turn that asked for the brief is already part of the work that it brings. */
async function beforeThisTurn({ index }: Baton, session: IndexedSession): Promise<number> {
  let asking = 1;
  for await (const { n } of messagesOfKinds(index, session, 'history', ['user'])) asking = n;
  return asking - 1;
}

export const sessionBrief = defineTool({
  name: 'session_brief',
  description:
    "A brief of another session, so that you can carry its work on here: the request, the user's constraints, what " +
    'happened, what fails and what is open. It starts nothing.',
  readOnly: false,
  input: {
    session: SessionName.optional().describe('Default: the one just cleared, else the last other one in this folder'),
    goal: z.string().max(100_000).optional().describe('What the user wants done next, which decides what is chosen'),
    link: z.boolean().default(true).describe('This session takes the work over. False to only read about it'),
    words: z.string().max(100_000).optional().describe('Only for /pickup: what the user typed after it, unchanged'),
  },
  async run({ session, goal, link, words }, { baton, signal, caller }) {
    const { preparePickup } = await import('../handoffs/pickup.ts');
    const own = (await caller()).session;
    const request = { session, goal, ...(words?.trim() && parsePickup(baton, words)) };
    const { text, finish } = await preparePickup(baton, request, {
      key: own,
      cwd: own?.cwd ?? baton.config.cwd,
      after: own ? await beforeThisTurn(baton, own) : 0,
      maxChars: MAX_REPLY_CHARS,
    });
    finish({ link: link && !signal.aborted });
    return text;
  },
});
