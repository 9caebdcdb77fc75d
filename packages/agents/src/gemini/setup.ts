import { join } from 'node:path';
import { stringify } from 'smol-toml';
import type { Argv, ConfigEdit, Host } from '../agent.ts';
import { HOOK_TIMEOUT_SECONDS, hookEdits } from '../shared/command-hooks.ts';
import { ALL_COMMANDS, type Command, MCP_SERVER, promptWithWords } from '../shared/commands.ts';
import { jsonKeyEdit, OWN_FILE_MARK, ownFileEdit } from '../shared/config-edits.ts';
import { geminiFolder } from './folders.ts';

function commandEdit(host: Host, command: Command): ConfigEdit {
  const fields = { description: command.description, prompt: promptWithWords(command, '{{args}}') };
  return ownFileEdit({
    file: join(geminiFolder(host), 'commands', `${command.name}.toml`),
    purpose: `the /${command.name} command`,
    content: `# ${OWN_FILE_MARK}\n${stringify(fields)}`,
  });
}

export function setup(host: Host, baton: Argv): ConfigEdit[] {
  const file = join(geminiFolder(host), 'settings.json');
  const [command, ...args] = baton;
  return [
    jsonKeyEdit({
      file,
      purpose: 'the MCP server',
      path: ['mcpServers', MCP_SERVER],
      value: { command, args: [...args, 'mcp'] },
    }),
    ...hookEdits({
      file,
      agent: 'gemini',
      baton,
      events: [['BeforeAgent'], ['AfterAgent'], ['SessionStart', 'clear'], ['SessionEnd', 'clear']],
      settings: { name: 'baton', timeout: HOOK_TIMEOUT_SECONDS * 1000 },
    }),
    ...ALL_COMMANDS.map((each) => commandEdit(host, each)),
  ];
}
