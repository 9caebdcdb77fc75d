import { join } from 'node:path';
import { shellLine } from '@baton/session';
import type { Argv, ConfigEdit, Host } from '../agent.ts';
import { COMPLETE_COMMAND, HANDOFF_COMMAND, MCP_SERVER } from '../shared/commands.ts';
import { jsonKeyEdit, OWN_FILE_MARK, ownFileEdit, reportsHookEdit } from '../shared/config-edits.ts';
import { mcpServer } from './command.ts';
import { configFolder } from './folders.ts';

const HOOK_TIMEOUT_SECONDS = 10;

interface SlashCommand {
  name: string;
  description: string;
  /** The user's typing the command is the permission for this tool. */
  tool: string;
  prompt: string;
}

function commandEdit(folder: string, { name, description, tool, prompt }: SlashCommand): ConfigEdit {
  const header = [
    `# ${OWN_FILE_MARK}`,
    `description: ${JSON.stringify(description)}`,
    `allowed-tools: mcp__${MCP_SERVER}__${tool}`,
    'disable-model-invocation: true',
  ];
  return ownFileEdit({
    file: join(folder, 'commands', `${name}.md`),
    purpose: `the /${name} command`,
    content: ['---', ...header, '---', prompt, ''].join('\n'),
  });
}

export function setup(host: Host, baton: Argv): ConfigEdit[] {
  const folder = configFolder(host);
  const hook = {
    type: 'command',
    command: shellLine([...baton, 'reports', '--hook']),
    timeout: HOOK_TIMEOUT_SECONDS,
  };
  return [
    jsonKeyEdit({
      file: join(host.env.CLAUDE_CONFIG_DIR ? folder : host.home, '.claude.json'),
      purpose: 'the MCP server',
      path: ['mcpServers', MCP_SERVER],
      value: mcpServer([...baton, 'mcp']),
    }),
    commandEdit(folder, {
      ...HANDOFF_COMMAND,
      name: 'handoff',
      tool: 'session_handoff',
      prompt: HANDOFF_COMMAND.prompt('$ARGUMENTS'),
    }),
    commandEdit(folder, { ...COMPLETE_COMMAND, name: 'complete', tool: 'handoff_report' }),
    reportsHookEdit({
      file: join(folder, 'settings.json'),
      purpose: 'a hook that delivers reports at the next turn',
      event: 'UserPromptSubmit',
      hook,
    }),
  ];
}
