import { join } from 'node:path';
import type { Argv, ConfigEdit, Host } from '../agent.ts';
import { HOOK_TIMEOUT_SECONDS, hookEdits, SESSION_EVENTS } from '../shared/command-hooks.ts';
import { ALL_COMMANDS, type Command, MCP_SERVER, promptWithWords } from '../shared/commands.ts';
import { jsonKeyEdit, ownFileEdit, withFrontMatter } from '../shared/config-edits.ts';
import { mcpServer } from './command.ts';
import { configFolder, stateFile } from './folders.ts';
import { commandFile } from './hooks.ts';

function commandEdit(host: Host, command: Command): ConfigEdit {
  const header = [
    `description: ${JSON.stringify(command.description)}`,
    // The user's typing the command is the permission for its tool.
    `allowed-tools: mcp__${MCP_SERVER}__${command.tool}`,
    'disable-model-invocation: true',
  ];
  return ownFileEdit({
    file: commandFile(host, command.name),
    purpose: `the /${command.name} command`,
    content: withFrontMatter(header, promptWithWords(command, '$ARGUMENTS')),
  });
}

export function setup(host: Host, baton: Argv): ConfigEdit[] {
  const folder = configFolder(host);
  return [
    jsonKeyEdit({
      file: stateFile(host),
      purpose: 'the MCP server',
      path: ['mcpServers', MCP_SERVER],
      value: mcpServer([...baton, 'mcp']),
    }),
    ...ALL_COMMANDS.map((command) => commandEdit(host, command)),
    ...hookEdits({
      file: join(folder, 'settings.json'),
      agent: 'claude',
      baton,
      events: [['UserPromptSubmit'], ['Stop'], ['StopFailure', 'rate_limit|billing_error'], ...SESSION_EVENTS],
      settings: { timeout: HOOK_TIMEOUT_SECONDS },
    }),
  ];
}
