import { randomUUID } from 'node:crypto';
import type { AgentCommand, Argv, CommandRequest, Install } from '../agent.ts';
import { hasFlag } from '../install.ts';
import { MCP_SERVER, MCP_TIMEOUT_SECONDS } from '../shared/commands.ts';
import { promptByFile } from '../shared/prompt-file.ts';

export const mcpServer = ([command, ...args]: Argv) => ({ command, args, timeout: MCP_TIMEOUT_SECONDS * 1000 });

function open({ opening, runFolder }: CommandRequest, install: Install): AgentCommand {
  if (opening.kind === 'fork') return { args: ['--resume', opening.session.id, '--fork-session'] };
  const text = opening.kind === 'new' ? promptByFile(opening.prompt, runFolder) : opening.prompt;
  const prompt = text ? [`--prompt-interactive=${text}`] : [];
  if (opening.kind === 'resume')
    return { args: ['--resume', opening.session.id, ...prompt], sessionId: opening.session.id };
  if (!hasFlag(install, '--session-id')) return { args: prompt };
  const sessionId = randomUUID();
  return { args: ['--session-id', sessionId, ...prompt], sessionId };
}

export function command(request: CommandRequest, install: Install): AgentCommand {
  const { model, effort, readableFolder, mcp, extraArgs } = request;
  const { args, sessionId } = open(request, install);
  const warnings = effort ? ['Qwen Code has no flag for effort, so its own setting applies.'] : [];
  if (model) args.push(`--model=${model}`);
  // The flag's value is a list that it splits at commas.
  if (readableFolder?.includes(',')) warnings.push(`Qwen Code could not be given access to ${readableFolder}.`);
  else if (readableFolder) args.push(`--include-directories=${readableFolder}`);
  if (mcp && hasFlag(install, '--mcp-config')) {
    args.push(`--mcp-config=${JSON.stringify({ mcpServers: { [MCP_SERVER]: mcpServer(mcp.argv) } })}`);
    args.push(...mcp.tools.map((tool) => `--allowed-tools=mcp__${MCP_SERVER}__${tool}`));
  }
  return { args: [...args, ...extraArgs], sessionId, warnings };
}
