import type { AgentCommand, CommandRequest, Install } from '../agent.ts';
import { hasFlag } from '../install.ts';
import { MCP_SERVER } from '../shared/commands.ts';
import { promptByFile } from '../shared/prompt-file.ts';
import { asFlags, mcpSettings, setting } from './config.ts';

/** The TUI runs a prompt that starts with `!` as a shell command. */
const asPlainText = (prompt: string): string =>
  prompt.trimStart().startsWith('!') ? `\\${prompt.trimStart()}` : prompt;

function serverSettings({ argv, tools }: NonNullable<CommandRequest['mcp']>, folderVariables: string[]): string[] {
  const approvals = tools.map((tool) => setting(`tools.${tool}.approval_mode`, 'approve'));
  return [...mcpSettings(argv, folderVariables), ...approvals].map((line) => `mcp_servers.${MCP_SERVER}.${line}`);
}

/** Codex's sandbox lets it read anywhere, so `readableFolder` needs no flag; `--add-dir` would make it writable. */
export function command(request: CommandRequest, install: Install, folderVariables: string[]): AgentCommand {
  const { opening, cwd, model, effort, mcp, runFolder, extraArgs } = request;
  const args: string[] = opening.kind === 'new' ? [] : [opening.kind, opening.session.id];
  // The shared background server would run the thread with its own environment, and outlive the terminal.
  if (hasFlag(install, '--no-daemon') && !extraArgs.includes('--no-daemon')) args.push('--no-daemon');
  // Without it, Codex stops to ask which folder to use when the thread was recorded in another.
  if (opening.kind !== 'new' && hasFlag(install, '--cd')) args.push('--cd', cwd);
  if (model) args.push('--model', model);
  if (effort) args.push(...asFlags([setting('model_reasoning_effort', effort)]));
  if (mcp) args.push(...asFlags(serverSettings(mcp, folderVariables)));
  args.push(...extraArgs);
  if (opening.kind === 'new') args.push('--', promptByFile(opening.prompt, runFolder));
  if (opening.kind === 'resume' && opening.prompt) args.push('--', asPlainText(opening.prompt));
  return { args, sessionId: opening.kind === 'resume' ? opening.session.id : undefined };
}
