import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BatonError } from '@baton/session';
import type { AgentCommand, CommandRequest, Host, Install, Opening } from '../agent.ts';
import { lacksFlag } from '../install.ts';
import { MCP_SERVER } from '../shared/commands.ts';
import { promptByExtension } from '../shared/prompt-file.ts';
import { configForRun } from './config.ts';
import { isLegacyFile } from './legacy.ts';

export const INSTALL_COMMAND = 'npm install -g opencode-ai';

/** A piped prompt would reach the model too, but leaves the keyboard dead. */
const PROMPT_PLUGIN = `
export const BatonPrompt = async () => ({
  async 'chat.message'(_input, { parts }) {
    for (const part of parts) if (part.text?.trim() === POINTER) part.text = TEXT;
  },
});
`;

function open(opening: Opening, install: Install): AgentCommand {
  if (opening.kind === 'new') return { args: [] };
  const { id, file } = opening.session;
  if (isLegacyFile(file) && install.help.includes('opencode db')) {
    throw new BatonError(
      'session_too_old',
      `This OpenCode no longer reads the older files that hold ${id}.`,
      `Continue it with: baton handoff ${id} --mode transcript`,
    );
  }
  if (opening.kind === 'resume') return { args: ['--session', id], sessionId: id };
  if (lacksFlag(install, '--fork')) {
    throw new BatonError(
      'agent_too_old',
      'This OpenCode cannot fork a session: it has no --fork.',
      `Update it with: ${INSTALL_COMMAND}`,
    );
  }
  return { args: ['--session', id, '--fork'] };
}

export function command(host: Host, request: CommandRequest, install: Install): AgentCommand {
  const { opening, model, effort, readableFolder, mcp, runFolder, extraArgs } = request;
  const opened = open(opening, install);
  const first = opening.kind === 'new' ? promptByExtension(opening.prompt, runFolder, PROMPT_PLUGIN) : undefined;
  const config = {
    ...(first && { plugin: [pathToFileURL(first.file).href] }),
    ...(readableFolder && { permission: { external_directory: { [join(readableFolder, '*')]: 'allow' } } }),
    ...(mcp && { mcp: { [MCP_SERVER]: { type: 'local', command: mcp.argv } } }),
  };
  return {
    ...opened,
    args: [
      ...(model ? [`--model=${model}`] : []),
      ...opened.args,
      ...(first ? [`--prompt=${first.prompt}`] : []),
      ...extraArgs,
    ],
    env: Object.keys(config).length > 0 ? configForRun(host.env, config) : undefined,
    warnings: effort ? ['OpenCode has no flag for effort, so its own setting applies.'] : [],
  };
}
