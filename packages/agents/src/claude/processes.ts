import { join } from 'node:path';
import type { Env, Host, OpenSession } from '../agent.ts';
import { sessionsInPidFiles } from '../shared/processes.ts';
import { configFolder } from './folders.ts';

export const SESSION_VARIABLES = [
  'AI_AGENT',
  'CLAUDECODE',
  'CLAUDE_CODE_SESSION_ID',
  'CLAUDE_CODE_CHILD_SESSION',
  'CLAUDE_CODE_ENTRYPOINT',
  'CLAUDE_CODE_EXECPATH',
  'CLAUDE_CODE_CHILD_NOTES_DIR',
  'CLAUDE_CODE_MESSAGING_SOCKET',
  'CLAUDE_CODE_MESSAGING_TOKEN',
  'CLAUDE_CODE_PERSONS_COREDUMP_FILTER',
  'CLAUDE_CODE_SESSION_ATTENDED',
  'CLAUDE_CODE_STARTER_READS_FOLDER_SETTINGS',
  'CLAUDE_EFFORT',
  'CLAUDE_PID',
  'CLAUDE_PROJECT_DIR',
  'CLAUDE_ENV_FILE',
];

export const openSessions = (host: Host): OpenSession[] => sessionsInPidFiles(join(configFolder(host), 'sessions'));

/** An MCP server keeps the id that it was started with across `/clear`, so its parent's own record comes first. */
export function caller(host: Host, env: Env): { id: string | undefined } | undefined {
  if (!env.CLAUDECODE) return undefined;
  const open = openSessions(host);
  const sessionOf = (pid: number): string | undefined => open.find((session) => session.pid === pid)?.id;
  return { id: sessionOf(process.ppid) ?? sessionOf(Number(env.CLAUDE_PID)) ?? env.CLAUDE_CODE_SESSION_ID };
}
