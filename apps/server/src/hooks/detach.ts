import { spawn } from 'node:child_process';
import type { Config } from '../config.ts';
import type { Hook } from './hook.ts';

export const WATCH_FLAG = '--watch';
export const CARRY_ON_FLAG = '--carry-on';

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

/** Runs the hook again with a flag. The prompt is left out: a long one would keep this process until it was read. */
export const detachHook = ({ baton, agent, payload }: Hook, args: string[]): number | undefined =>
  detach(baton.config, ['hook', agent.name, ...args], JSON.stringify({ ...payload, prompt: '' }));
