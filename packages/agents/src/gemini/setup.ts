import { join } from 'node:path';
import { shellLine } from '@baton/session';
import { stringify } from 'smol-toml';
import type { Argv, ConfigEdit, Host } from '../agent.ts';
import { COMPLETE_COMMAND, HANDOFF_COMMAND, MCP_SERVER } from '../shared/commands.ts';
import { jsonKeyEdit, OWN_FILE_MARK, ownFileEdit, reportsHookEdit } from '../shared/config-edits.ts';
import { geminiFolder } from './folders.ts';

const HOOK_NAME = 'baton-reports';

export function setup(host: Host, baton: Argv): ConfigEdit[] {
  const file = join(geminiFolder(host), 'settings.json');
  const [command, ...args] = baton;
  const slashCommand = (name: string, description: string, prompt: string): ConfigEdit =>
    ownFileEdit({
      file: join(geminiFolder(host), 'commands', `${name}.toml`),
      purpose: `the /${name} command`,
      content: `# ${OWN_FILE_MARK}\n${stringify({ description, prompt })}`,
    });
  // A hook's plain text is shown to the user and not sent to the model, hence the JSON form.
  const hook = {
    name: HOOK_NAME,
    type: 'command',
    command: shellLine([...baton, 'reports', '--hook', '--context-json']),
  };

  return [
    jsonKeyEdit({
      file,
      purpose: 'the MCP server',
      path: ['mcpServers', MCP_SERVER],
      value: { command, args: [...args, 'mcp'] },
    }),
    reportsHookEdit({
      file,
      purpose: 'a hook that delivers reports from child sessions',
      event: 'BeforeAgent',
      hook,
    }),
    slashCommand('handoff', HANDOFF_COMMAND.description, HANDOFF_COMMAND.prompt('{{args}}')),
    slashCommand('complete', COMPLETE_COMMAND.description, COMPLETE_COMMAND.prompt),
  ];
}
