import { execFile, spawn } from 'node:child_process';
import { oneLine, printable } from '@baton/session';
import which from 'which';
import type { Argv, Host } from '../terminal.ts';

/** Long enough for the user to answer macOS's question about automation. */
const COMMAND_TIMEOUT_MS = 60_000;
/** kitty lists every window with its whole environment. */
const MAX_ANSWER_BYTES = 64 * 1024 * 1024;
/** A window that cannot open says so at once. One that is still there after this long has opened. */
const WINDOW_GRACE_MS = 700;

export const isInstalled = (program: string, { env }: Host): boolean =>
  Boolean(env.PATH && which.sync(program, { path: env.PATH, nothrow: true }));

export const hasDisplay = ({ env }: Host): boolean => Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);

const notInstalled = (program: string): Error => new Error(`${program} is not installed, or not on PATH`);

/** Runs a terminal's control program without a shell, and resolves to what it printed. */
export function control([program, ...args]: Argv, { env }: Host): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(
      program,
      args,
      { env, timeout: COMMAND_TIMEOUT_MS, maxBuffer: MAX_ANSWER_BYTES },
      (error, stdout, stderr) => {
        if (!error) return resolve(stdout.replace(/\r?\n$/, ''));
        if (error.code === 'ENOENT') return reject(notInstalled(program));
        const silent = error.killed ? `${program} did not answer` : `${program} exited with code ${error.code}`;
        reject(new Error(oneLine(printable(stderr || stdout)) || silent));
      },
    ).stdin?.end();
  });
}

/** The same, for a question whose failure means "no". */
export const query = (argv: Argv, host: Host): Promise<string | undefined> =>
  control(argv, host).catch(() => undefined);

/** Starts a program that stays as long as its window is open, and lets it outlive Baton. */
export function startWindow([program, ...args]: Argv, cwd: string, host: Host): Promise<void> {
  return new Promise((resolve, reject) => {
    if (host.platform === 'linux' && !hasDisplay(host)) throw new Error('there is no display (DISPLAY is not set)');
    const child = spawn(program, args, { cwd, env: { ...host.env, PWD: cwd }, detached: true, stdio: 'ignore' });
    const opened = setTimeout(resolve, WINDOW_GRACE_MS);
    child.unref();
    child.on('error', () => reject(notInstalled(program)));
    child.on('exit', (code) => {
      clearTimeout(opened);
      if (code === 0) resolve();
      else reject(new Error(`${program} exited with code ${code}; check that it can reach the display`));
    });
  });
}
