import { randomUUID } from 'node:crypto';
import type { AgentCommand, Argv, CommandRequest, Install, Opening } from '../agent.ts';
import { hasFlag } from '../install.ts';
import { MCP_SERVER, MCP_TIMEOUT_SECONDS } from '../shared/commands.ts';
import { promptArgument } from '../shared/prompt-argument.ts';

export const mcpServer = ([command, ...args]: Argv) => ({ command, args, timeout: MCP_TIMEOUT_SECONDS * 1000 });

function open(opening: Opening, install: Install): AgentCommand {
  if (opening.kind === 'fork') return { args: ['--resume', opening.session.id, '--fork-session'] };
  if (opening.kind === 'resume') return { args: ['--resume', opening.session.id], sessionId: opening.session.id };
  const sessionId = randomUUID();
  return hasFlag(install, '--session-id') ? { args: ['--session-id', sessionId], sessionId } : { args: [] };
}

export function command(request: CommandRequest, install: Install): AgentCommand {
  const { opening, model, effort, readableFolder, mcp, extraArgs } = request;
  const { args, sessionId } = open(opening, install);
  const warnings = effort ? ['Qwen Code has no flag for effort, so its own setting applies.'] : [];
  if (model) args.push(`--model=${model}`);
  const prompt = promptArgument(request);
  if (prompt) args.push(`--prompt-interactive=${prompt}`);
  // The flag's value is a list that it splits at commas.
  if (readableFolder?.includes(',')) warnings.push(`Qwen Code could not be given access to ${readableFolder}.`);
  else if (readableFolder) args.push(`--include-directories=${readableFolder}`);
  if (mcp && hasFlag(install, '--mcp-config')) {
    args.push(`--mcp-config=${JSON.stringify({ mcpServers: { [MCP_SERVER]: mcpServer(mcp.argv) } })}`);
    args.push(...mcp.tools.map((tool) => `--allowed-tools=mcp__${MCP_SERVER}__${tool}`));
  }
  return { args: [...args, ...extraArgs], sessionId, warnings };
}
