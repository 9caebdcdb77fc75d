import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Argv, ConfigEdit, Host } from '../agent.ts';
import { MCP_SERVER } from '../shared/commands.ts';
import { jsonKeyEdit, ownFileEdit, withFrontMatter } from '../shared/config-edits.ts';
import { CONFIG_NAMES } from './config.ts';
import { configFolder } from './folders.ts';
import { setupPlugin } from './plugin.ts';
import { SLASH_COMMANDS } from './slash-commands.ts';

export function setup(host: Host, baton: Argv): ConfigEdit[] {
  const folder = configFolder(host);
  const file =
    CONFIG_NAMES.map((name) => join(folder, name)).findLast((path) => existsSync(path)) ??
    join(folder, 'opencode.json');
  return [
    jsonKeyEdit({
      file,
      purpose: 'the MCP server',
      path: ['mcp', MCP_SERVER],
      value: { type: 'local', command: [...baton, 'mcp'] },
    }),
    ownFileEdit({ file: join(folder, 'plugins', 'baton.js'), purpose: 'Baton’s hooks', content: setupPlugin(baton) }),
    ...SLASH_COMMANDS.map(({ name, description, prompt }) =>
      ownFileEdit({
        file: join(folder, 'commands', `${name}.md`),
        purpose: `the /${name} command`,
        content: withFrontMatter([`description: ${JSON.stringify(description)}`], prompt),
      }),
    ),
  ];
}
