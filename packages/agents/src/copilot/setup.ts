import { join } from 'node:path';
import { asFields, asString, type Fields, type Json } from '@baton/session';
import type { Argv, ConfigEdit, Host } from '../agent.ts';
import type { Happening, HookReply, Hooks } from '../hooks.ts';
import { eventOf, HOOK_TIMEOUT_SECONDS, hookEdits } from '../shared/command-hooks.ts';
import { ALL_COMMANDS, type Command, MCP_SERVER, promptWithWords, typedPrompt } from '../shared/commands.ts';
import { jsonKeyEdit, ownFileEdit, withFrontMatter } from '../shared/config-edits.ts';
import { apiErrorNotice } from '../shared/notices.ts';
import { mcpServer } from './command.ts';
import { copilotFolder } from './sessions.ts';

/** The hook gets a command as the prompt that it expands to. */
const INVOKED_SKILL = /^The user explicitly invoked the "(\/[\w-]+)" skill\..*?<words>(.*)<\/words>/s;

const skillFile = (host: Host, name: string): string => join(copilotFolder(host), 'skills', name, 'SKILL.md');

/** Copilot has no custom commands, but `/name` loads a skill. */
function skillEdit(host: Host, command: Command): ConfigEdit {
  const { name, description } = command;
  const header = [`name: ${name}`, `description: ${JSON.stringify(description)}`, 'disable-model-invocation: true'];
  return ownFileEdit({
    file: skillFile(host, name),
    purpose: `the /${name} command`,
    content: withFrontMatter(header, promptWithWords(command, '$ARGUMENTS')),
  });
}

export function setup(host: Host, baton: Argv): ConfigEdit[] {
  const folder = copilotFolder(host);
  return [
    jsonKeyEdit({
      file: join(folder, 'mcp-config.json'),
      purpose: 'the MCP server',
      path: ['mcpServers', MCP_SERVER],
      value: mcpServer([...baton, 'mcp']),
    }),
    ...hookEdits({
      file: join(folder, 'settings.json'),
      agent: 'copilot',
      baton,
      events: [['UserPromptSubmit'], ['Stop'], ['ErrorOccurred']],
      settings: { timeoutSec: HOOK_TIMEOUT_SECONDS },
    }),
    ...ALL_COMMANDS.map((command) => skillEdit(host, command)),
  ];
}

function happeningOf(payload: Fields, host: Host): Happening | undefined {
  switch (payload.hook_event_name) {
    case 'UserPromptSubmit': {
      const typed = INVOKED_SKILL.exec(asString(payload.prompt) ?? '')
        ?.slice(1)
        .join(' ');
      return typedPrompt(typed ?? '', '/', (name) => skillFile(host, name));
    }
    case 'Stop':
      return { kind: 'turn-end' };
    case 'ErrorOccurred': {
      const { reason, resetsAt } = apiErrorNotice(Date.now(), asString(asFields(payload.error).message) ?? '');
      return payload.error_context === 'model_call' && reason === 'usage-limit'
        ? { kind: 'limit', resetsAt }
        : undefined;
    }
    default:
      return undefined;
  }
}

function output({ context, notice, stop }: HookReply): Json {
  if (stop) return { decision: 'block', reason: notice };
  // It ignores `systemMessage`, and shows a hook's progress, which cannot come with context.
  return notice && !context ? { type: 'progress', message: notice } : { additionalContext: context };
}

export const hooks = (host: Host): Hooks => ({
  read: (payload) => eventOf(payload, happeningOf(payload, host)),
  write: output,
  maxContextChars: 10_000,
  commandPrefix: '/',
});
