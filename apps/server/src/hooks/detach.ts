import { spawn } from 'node:child_process';
import type { Config } from '../config.ts';

/** Starts Baton for work that the agent must not wait for. Returns its process id. */
export function detach({ self: [node, ...self], env }: Config, args: string[], input = ''): number | undefined {
  const child = spawn(node, [...self, ...args], {
    env,
    detached: true,
    windowsHide: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  child.on('error', () => {}).unref();
  child.stdin.on('error', () => {}).end(input);
  return child.pid;
}
