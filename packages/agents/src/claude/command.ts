import { randomUUID } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { join, sep } from 'node:path';
import { type Json, shellLine } from '@baton/session';
import type { AgentCommand, Argv, CommandRequest, Install } from '../agent.ts';
import { lacksFlag } from '../install.ts';
import { MCP_SERVER } from '../shared/commands.ts';
import { writeAtomically } from '../shared/files.ts';

export const mcpServer = ([command, ...args]: Argv): Json => ({ type: 'stdio', command, args });

/**
 * Permission to read a folder. `--add-dir` would allow edits too, and opens a trust dialog whose default is to exit.
 * A rule is a gitignore pattern in parentheses, where `//` is the root and a drive is its first folder.
 */
function readRules(folder: string): string[] {
  const paths = new Set([folder, existsSync(folder) ? realpathSync(folder) : folder]);
  return [...paths].map((path) => {
    const posixPath = path.replaceAll(sep, '/').replace(/^([A-Z]):/i, (_, drive: string) => `/${drive.toLowerCase()}`);
    return `Read(/${posixPath.replace(/[()[\]*\\]/g, '?')}/**)`;
  });
}

/** A title is the user's goal, so it is given by a hook for this run. `--name` would show it to other users. */
function namingSettings(title: string, runFolder: string): string {
  const [settings, reply] = [join(runFolder, 'settings.json'), join(runFolder, 'title.json')];
  const hook = { type: 'command', command: shellLine(['cat', reply]) };
  writeAtomically(
    reply,
    JSON.stringify({ hookSpecificOutput: { hookEventName: 'SessionStart', sessionTitle: title } }),
  );
  writeAtomically(settings, JSON.stringify({ hooks: { SessionStart: [{ matcher: 'startup', hooks: [hook] }] } }));
  return settings;
}

export function command(request: CommandRequest, install: Install): AgentCommand {
  const { opening, model, effort, readableFolder, mcp, runFolder, extraArgs } = request;
  const args: string[] = [];
  const warnings: string[] = [];
  const has = (flag: string): boolean => !lacksFlag(install, flag);
  const add = (flag: string, value: string | undefined, otherwise: string): void => {
    if (value === undefined) return;
    if (has(flag)) args.push(flag, value);
    else warnings.push(`This version of Claude Code has no ${flag}, so ${otherwise}.`);
  };

  const newId = opening.kind !== 'resume' && has('--session-id') ? randomUUID() : undefined;
  if (opening.kind !== 'new') args.push('--resume', opening.session.id);
  if (opening.kind === 'fork') args.push('--fork-session');
  if (newId) args.push('--session-id', newId);
  if (opening.kind === 'new' && has('--settings')) args.push('--settings', namingSettings(opening.title, runFolder));
  add('--model', model, 'it uses its default model');
  add('--effort', effort, 'it uses its default effort');
  const servers = mcp && JSON.stringify({ mcpServers: { [MCP_SERVER]: mcpServer(mcp.argv) } });
  add('--mcp-config', servers, 'Baton’s tools are not offered');
  const allowed = [
    ...(readableFolder ? readRules(readableFolder) : []),
    ...(mcp?.tools ?? []).map((tool) => `mcp__${MCP_SERVER}__${tool}`),
  ];
  if (allowed.length > 0) args.push('--allowedTools', ...allowed);
  args.push(...extraArgs);
  // It reads a piped prompt and then opens the terminal for keys.
  const input = opening.kind === 'fork' ? undefined : opening.prompt;
  return { args, input, sessionId: opening.kind === 'resume' ? opening.session.id : newId, warnings };
}
