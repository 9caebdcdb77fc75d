import { join } from 'node:path';
import { asString, type Fields, type Json } from '@baton/session';
import type { Host } from '../agent.ts';
import type { Happening, Hooks } from '../hooks.ts';
import { eventOf, hookOutput, sessionHappening } from '../shared/command-hooks.ts';
import { typedPrompt } from '../shared/commands.ts';
import { terminalNotification } from '../shared/terminal-notification.ts';
import { configFolder } from './folders.ts';

/** Only its text tells this prompt from a typed one. */
const CONTINUATION = /^Your (?:\S+ )?usage limit has reset\. Continue the task you were working on when the limit/;

export const commandFile = (host: Host, name: string): string => join(configFolder(host), 'commands', `${name}.md`);

function happeningOf(payload: Fields, host: Host): Happening | undefined {
  switch (payload.hook_event_name) {
    case 'UserPromptSubmit': {
      const prompt = asString(payload.prompt) ?? '';
      if (CONTINUATION.test(prompt)) return { kind: 'continuation' };
      return typedPrompt(prompt, '/', (name) => commandFile(host, name));
    }
    case 'Stop':
      return { kind: 'turn-end', canGoOn: true };
    case 'StopFailure':
      return { kind: 'limit' };
    default:
      return sessionHappening(payload);
  }
}

/** At a limit, Claude Code shows nothing that a hook prints, but passes OSC 9 on to its terminal. */
const desktopNotification = (text = ''): Json => ({ terminalSequence: terminalNotification(text) });

export const hooks = (host: Host): Hooks => ({
  read: (payload) => eventOf(payload, happeningOf(payload, host)),
  write: (reply, payload) =>
    payload.hook_event_name === 'StopFailure' ? desktopNotification(reply.notice) : hookOutput(reply, payload),
  maxContextChars: 10_000,
  commandPrefix: '/',
  muteAtLimit: true,
});
