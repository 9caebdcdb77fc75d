import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { asFields, parseJson } from '@baton/session';
import type { Host, Install } from '../agent.ts';
import { jsonLines } from '../shared/files.ts';
import { asFlags, setting } from './config.ts';

const TIMEOUT_MS = 10_000;
const RENAME_ID = 2;

/**
 * Codex takes a paginated thread's name from its database alone, so it is asked to set it. If that fails, the thread is
 * still whole, and Codex names it after the next prompt.
 */
export function renameThread(host: Host, install: Install, threadId: string, name: string): Promise<void> {
  const args = ['app-server', ...asFlags([setting('features.plugins', false)])];
  const server = spawn(install.path, args, {
    cwd: host.home,
    env: host.env,
    stdio: ['pipe', 'pipe', 'ignore'],
    timeout: TIMEOUT_MS,
  });
  server.stdin.on('error', () => {});
  server.stdin.write(
    jsonLines([
      { id: 1, method: 'initialize', params: { clientInfo: { name: 'baton', version: '1' } } },
      { method: 'initialized' },
      { id: RENAME_ID, method: 'thread/name/set', params: { threadId, name } },
    ]),
  );
  // The server exits at the end of its input, even with a request under way.
  createInterface(server.stdout).on('line', (line) => {
    if (asFields(parseJson(line)).id === RENAME_ID) server.stdin.end();
  });
  return new Promise((resolve) => server.on('error', () => resolve()).on('exit', () => resolve()));
}
