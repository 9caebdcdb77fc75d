import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { AgentCommand, CommandRequest, Install } from '../agent.ts';
import { hasFlag } from '../install.ts';
import { writeAtomically } from '../shared/files.ts';
import { promptByExtension } from '../shared/prompt-file.ts';
import { mcpExtension } from './extension.ts';

const promptExtension = (title: string | undefined): string => `\
const TITLE = ${JSON.stringify(title)};

export default function (pi) {
  pi.on('input', ({ text }) => {
    if (text !== POINTER) return { action: 'continue' };
    if (TITLE) pi.setSessionName(TITLE);
    return { action: 'transform', text: TEXT };
  });
}
`;

const unsentExtension = (text: string): string => `\
export default function (pi) {
  pi.on('session_start', ({ reason }, { ui }) => {
    if (reason !== 'startup') return;
    ui.setEditorText(${JSON.stringify(text)});
    ui.notify('Baton: the draft is in the prompt. Enter sends it.', 'info');
  });
}
`;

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
  if (model) args.push('--model', model);
  if (effort) args.push('--thinking', effort);

  if (mcp && hasFlag(install, '--no-mcp')) {
    const extension = join(runFolder, 'baton-mcp.js');
    writeAtomically(extension, mcpExtension(mcp.argv));
    args.push('--extension', extension);
  } else if (mcp) warnings.push('This version of pi has no MCP support, so it will not have Baton’s tools.');

  args.push(...extraArgs);
  if (opening.kind === 'new' && request.unsent) {
    const extension = join(runFolder, 'baton-draft.js');
    writeAtomically(extension, unsentExtension(opening.prompt));
    args.push('--extension', extension);
  } else if (opening.kind !== 'fork' && opening.prompt) {
    const source = promptExtension(opening.kind === 'new' ? opening.title : undefined);
    const { prompt, file } = promptByExtension(opening.prompt, runFolder, source);
    args.push('--extension', file, prompt);
  }
  return { args, sessionId, warnings };
}
