import { join } from 'node:path';
import { asString, type Fields } from '@baton/session';
import type { Argv, ConfigEdit, Host } from '../agent.ts';
import type { Happening, Hooks } from '../hooks.ts';
import {
  eventOf,
  HOOK_TIMEOUT_SECONDS,
  hookEdits,
  hookOutput,
  SESSION_EVENTS,
  sessionHappening,
} from '../shared/command-hooks.ts';
import { ALL_COMMANDS, type Command, MCP_SERVER, promptWithWords, typedPrompt } from '../shared/commands.ts';
import { jsonKeyEdit, ownFileEdit, withFrontMatter } from '../shared/config-edits.ts';
import { mcpServer } from './command.ts';
import { qwenFolder } from './sessions.ts';

const commandFile = (host: Host, name: string): string => join(qwenFolder(host), 'commands', `${name}.md`);

function commandEdit(host: Host, command: Command): ConfigEdit {
  const header = [`description: ${JSON.stringify(command.description)}`, 'disable-model-invocation: true'];
  return ownFileEdit({
    file: commandFile(host, command.name),
    purpose: `the /${command.name} command`,
    content: withFrontMatter(header, promptWithWords(command, '{{args}}')),
  });
}

export function setup(host: Host, baton: Argv): ConfigEdit[] {
  const file = join(qwenFolder(host), 'settings.json');
  return [
    jsonKeyEdit({
      file,
      purpose: 'the MCP server',
      path: ['mcpServers', MCP_SERVER],
      value: mcpServer([...baton, 'mcp']),
    }),
    ...hookEdits({
      file,
      agent: 'qwen',
      baton,
      events: [['UserPromptSubmit'], ['Stop'], ['StopFailure', 'rate_limit|billing_error'], ...SESSION_EVENTS],
      // Older versions count in milliseconds, and newer ones still do for a figure this large.
      settings: { timeout: HOOK_TIMEOUT_SECONDS * 1000 },
    }),
    ...ALL_COMMANDS.map((command) => commandEdit(host, command)),
  ];
}

function happeningOf(payload: Fields, host: Host): Happening | undefined {
  switch (payload.hook_event_name) {
    case 'UserPromptSubmit':
      // `prompt` is what a command expands to.
      return typedPrompt(asString(payload.submitted_prompt) ?? '', '/', (name) => commandFile(host, name));
    case 'Stop':
      return { kind: 'turn-end' };
    case 'StopFailure':
      return { kind: 'limit' };
    default:
      return sessionHappening(payload);
  }
}

export const hooks = (host: Host): Hooks => ({
  read: (payload) => eventOf(payload, happeningOf(payload, host)),
  write: hookOutput,
  maxContextChars: 10_000,
  commandPrefix: '/',
  muteAtLimit: true,
  busyAtLimit: true,
  // While it waits to try again, it runs no hook.
  unreported: ['limit'],
});
