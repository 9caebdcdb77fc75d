import { join } from 'node:path';
import { asString, type Fields } from '@baton/session';
import type { Happening, Hooks } from '../hooks.ts';
import { eventOf, hookOutput, sessionHappening } from '../shared/command-hooks.ts';
import { typedPrompt } from '../shared/commands.ts';

/** Codex takes four bytes for a token, and a character has at most three for each of its UTF-16 units. */
export const CONTEXT_LIMIT_TOKENS = 30_000;
const MAX_CONTEXT_CHARS = (CONTEXT_LIMIT_TOKENS * 4) / 3;

export const skillFile = (home: string, name: string): string => join(home, 'skills', name, 'SKILL.md');

function happeningOf(payload: Fields, home: string): Happening | undefined {
  switch (payload.hook_event_name) {
    case 'UserPromptSubmit':
      return typedPrompt(asString(payload.prompt) ?? '', '$', (name) => skillFile(home, name));
    case 'Stop':
      return { kind: 'turn-end', canGoOn: true };
    default:
      return sessionHappening(payload);
  }
}

export const hooks = (home: string): Hooks => ({
  read: (payload) => eventOf(payload, happeningOf(payload, home)),
  write: hookOutput,
  maxContextChars: MAX_CONTEXT_CHARS,
  commandPrefix: '$',
  muteAtLimit: true,
  unreported: ['limit'],
});
