import { randomUUID } from 'node:crypto';
import type { AgentCommand, Argv, CommandRequest, Install } from '../agent.ts';
import { hasFlag } from '../install.ts';
import { MCP_SERVER, MCP_TIMEOUT_SECONDS } from '../shared/commands.ts';
import { promptArgument } from '../shared/prompt-argument.ts';

export const mcpServer = ([command, ...args]: Argv) => ({
  type: 'local',
  command,
  args,
  tools: ['*'],
  timeout: MCP_TIMEOUT_SECONDS * 1000,
});

export function command(request: CommandRequest, install: Install): AgentCommand {
  const { opening, model, effort, readableFolder, mcp, extraArgs } = request;
  const args: string[] = [];
  const option = (flag: string, value: string | undefined): void => {
    if (value && hasFlag(install, flag)) args.push(`${flag}=${value}`);
  };
  let sessionId = opening.kind === 'new' ? undefined : opening.session.id;
  if (opening.kind !== 'new') args.push(`--resume=${sessionId}`);
  else if (hasFlag(install, '--session-id')) {
    sessionId = randomUUID();
    option('--session-id', sessionId);
  }
  if (model) args.push(`--model=${model}`);
  option('--reasoning-effort', effort);
  option('--add-dir', readableFolder);
  if (mcp) {
    option('--additional-mcp-config', JSON.stringify({ mcpServers: { [MCP_SERVER]: mcpServer(mcp.argv) } }));
    for (const tool of mcp.tools) option('--allow-tool', `${MCP_SERVER}(${tool})`);
  }
  const prompt = promptArgument(request);
  if (prompt) args.push(`--interactive=${prompt}`);
  return { args: [...args, ...extraArgs], sessionId };
}
