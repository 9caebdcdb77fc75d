import { spawn } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { oneLine, printable, tail } from '@baton/session';
import type { Env } from '../agent.ts';

const MAX_REASON_CHARS = 300;

export interface RunOptions {
  cwd: string;
  env: Env;
  input?: string;
  signal?: AbortSignal;
}

export interface Finished {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** Runs a program without a shell. Aborting ends its whole process group, since the agents start helpers. */
export function run(program: string, args: string[], { cwd, env, input, signal }: RunOptions): Promise<Finished> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const grouped = process.platform !== 'win32';
    const child = spawn(program, args, { cwd, env: { ...env, PWD: cwd }, detached: grouped });
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding('utf8').on('data', (text: string) => {
        output[name] += text;
      });
    }
    const stop = (): void => {
      try {
        if (child.pid) process.kill(grouped ? -child.pid : child.pid, 'SIGKILL');
      } catch {
        // It had already ended.
      }
    };
    signal?.addEventListener('abort', stop);
    // A program may exit without reading its input.
    child.stdin.on('error', () => {}).end(input ?? '');
    child.on('error', reject).on('close', (code) => {
      signal?.removeEventListener('abort', stop);
      if (signal?.aborted) reject(signal.reason);
      else resolve({ code, ...output });
    });
  });
}

export function failureOf(program: string, { code, stdout, stderr }: Finished): Error {
  const said = tail(oneLine(printable(stderr.trim() || stdout)), MAX_REASON_CHARS);
  return new Error(`${basename(program)} exited with code ${code}${said && `: ${said}`}`);
}

export async function withTemporaryFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'baton-')));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
