// For agents that load a script of Baton's. The script speaks the neutral model itself.
import { asString } from '@baton/session';
import type { Argv } from '../agent.ts';
import type { HookEvent, Hooks } from '../hooks.ts';
import { HOOK_TIMEOUT_SECONDS } from './command-hooks.ts';

export const PLUGIN_HOOKS: Hooks = {
  read: (payload) => (asString(payload.kind) && asString(payload.sessionId) ? (payload as HookEvent) : undefined),
  write: (reply) => ({ ...reply }),
  maxContextChars: 60_000,
  commandPrefix: '/',
};

/** The source of `tellBaton(event, cwd)`, which needs `execFile`. It resolves to a reply, an empty one on any failure. */
export const tellBatonSource = ([program, ...args]: Argv, agent: string): string => `\
function tellBaton(event, cwd) {
  const args = ${JSON.stringify([...args, 'hook', agent])};
  return new Promise((resolve) => {
    const options = { cwd, timeout: ${HOOK_TIMEOUT_SECONDS * 1000} };
    const child = execFile(${JSON.stringify(program)}, args, options, (_error, stdout) => resolve(stdout));
    child.stdin.on('error', () => {}).end(JSON.stringify(event));
  })
    .then(JSON.parse)
    .catch(() => ({}));
}`;
