import { asString, type Fields } from '@baton/session';
import type { Happening, Hooks } from '../hooks.ts';
import { eventOf, hookOutput, sessionHappening } from '../shared/command-hooks.ts';
import { ALL_COMMANDS, promptWithWords } from '../shared/commands.ts';

const WORDS = /<words>(.*)<\/words>/s;

/** The hook gets a command as the prompt that it expands to. */
function expandedPrompt(prompt: string): Happening {
  const words = WORDS.exec(prompt)?.[1] ?? '';
  const command = ALL_COMMANDS.find((each) => prompt.trimStart().startsWith(promptWithWords(each, words)));
  return command ? { kind: 'command', name: command.name, words: words.trim() } : { kind: 'prompt' };
}

function happeningOf(payload: Fields): Happening | undefined {
  switch (payload.hook_event_name) {
    case 'BeforeAgent':
      return expandedPrompt(asString(payload.prompt) ?? '');
    // It comes at a usage limit too, and does not say so.
    case 'AfterAgent':
      return { kind: 'turn-end' };
    default:
      return sessionHappening(payload);
  }
}

export const HOOKS: Hooks = {
  read: (payload) => eventOf(payload, happeningOf(payload)),
  write: hookOutput,
  maxContextChars: 60_000,
  commandPrefix: '/',
};
