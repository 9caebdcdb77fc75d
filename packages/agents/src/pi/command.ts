import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { AgentCommand, CommandRequest, Install } from '../agent.ts';
import { hasFlag } from '../install.ts';
import { writeAtomically } from '../shared/files.ts';
import { mcpExtension } from './extension.ts';

/** pi takes a leading `@` for a file and a leading `/` for a command even after `--`, and older versions have no `--`. */
const asPlainText = (prompt: string): string => (/^[@/!-]/.test(prompt) ? ` ${prompt}` : prompt);

/** pi asks no permission to read a file, so `readableFolder` needs no flag. */
export function command(request: CommandRequest, install: Install): AgentCommand {
  const { opening, model, effort, mcp, runFolder, extraArgs } = request;
  const args: string[] = [];
  const warnings: string[] = [];
  let sessionId: string | undefined;

  if (opening.kind === 'resume') {
    sessionId = opening.session.id;
    args.push('--session', opening.session.file);
  } else if (hasFlag(install, '--session-id')) {
    sessionId = randomUUID();
    args.push('--session-id', sessionId);
  }
  if (opening.kind === 'fork') args.push('--fork', opening.session.file);
  if (opening.kind === 'new' && opening.title && hasFlag(install, '--name')) args.push('--name', opening.title);
  if (model) args.push('--model', model);
  if (effort) args.push('--thinking', effort);

  if (mcp && hasFlag(install, '--no-mcp')) {
    const extension = join(runFolder, 'baton-mcp.js');
    writeAtomically(extension, mcpExtension(mcp.argv));
    args.push('--extension', extension);
  } else if (mcp) warnings.push('This version of pi has no MCP support, so it will not have Baton’s tools.');

  args.push(...extraArgs);
  if (opening.kind !== 'fork' && opening.prompt) {
    args.push(...(hasFlag(install, '--') ? ['--'] : []), asPlainText(opening.prompt));
  }
  return { args, sessionId, warnings };
}
