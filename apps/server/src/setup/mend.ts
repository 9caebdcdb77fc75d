import { existsSync } from 'node:fs';
import { type Agent, findProgram } from '@baton/agents';
import { messageOf } from '@baton/session';
import type { Baton } from '../baton.ts';
import { lastingCommand, writeLauncher } from '../machine/launcher.ts';
import { readIfPresent } from '../system/files.ts';
import { hotkeyEdit, offeredHotkeys } from './hotkeys.ts';
import { applySetup, type FileChange, planSetup, type SetupResult } from './set-up.ts';

/** The path of a program that Baton's entries start, in any file's quoting. */
const PROGRAM = /(?<=["'\s])\/[^"'\n]{0,1000}?\/(?:node|baton|baton\.js)(?=\\?["'\s])/g;

/** The user's own entries may name the same Node, and are not Baton's to mend: only those that the change replaces count. */
function replacesGoneProgram({ before = '', after = '' }: FileChange, launcher: string): boolean {
  const gone = (text: string): string[] =>
    text.match(PROGRAM)?.filter((path) => path !== launcher && !existsSync(path)) ?? [];
  return gone(after).length < gone(before).length;
}

/** Renews the launcher, and sets up again the files where Baton's entries name a program that has gone. */
export function mendSetup({ agents, config }: Baton): SetupResult {
  if (config.demo) return { changes: [], skipped: [] };
  const [program] = lastingCommand(config);
  const edits = [
    ...agents.flatMap((agent) => agent.setup?.(lastingCommand(config)) ?? []),
    ...offeredHotkeys(config).flatMap(hotkeyEdit),
  ];
  const request = { edits, undo: false, dataFolder: config.dataFolder };
  const isInUse = edits.some(({ file }) => readIfPresent(file)?.includes(program));
  const stale = planSetup(request)
    .changes.filter((change) => replacesGoneProgram(change, program))
    .map(({ file }) => file);
  try {
    if (isInUse || stale.length > 0) writeLauncher(config);
  } catch (error) {
    return { changes: [], skipped: [{ file: program, reason: messageOf(error) }] };
  }
  return applySetup({ ...request, edits: edits.filter(({ file }) => stale.includes(file)) });
}

/** The installed agents that have been set up, and in which `baton setup` would now change something. */
export function outdatedSetups({ agents, config, host }: Baton): Agent[] {
  return agents.filter((agent) => {
    const edits = findProgram(agent, host) ? (agent.setup?.(lastingCommand(config)) ?? []) : [];
    const changes = (undo: boolean): boolean =>
      planSetup({ edits, undo, dataFolder: config.dataFolder }).changes.length > 0;
    return changes(true) && changes(false);
  });
}
