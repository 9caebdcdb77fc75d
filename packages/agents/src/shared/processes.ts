import { basename } from 'node:path';
import { asFields, asNumber, asString, codeOf } from '@baton/session';
import type { OpenSession } from '../agent.ts';
import { findFiles, readJson } from './files.ts';
import { type Process, processTable } from './process-table.ts';

export type { Process };

const FRESH_MS = 1000;

/** The program may follow an interpreter and its options. */
const MAX_PROGRAM_POSITION = 4;

let latest: { at: number; processes: Process[] } | undefined;

export const listProcesses = (): Process[] => processTable.list();

export const runsProgram = ({ argv }: Process, program: string): boolean =>
  argv.slice(0, MAX_PROGRAM_POSITION).some((word) => basename(word).replace(/^\.|\.(?:js|exe)$/g, '') === program);

/** For an agent that keeps no record of what it has open: the sessions that a running one was given by a flag. */
export function sessionsInArguments(program: string, flags: string[]): OpenSession[] {
  if (!latest || Date.now() - latest.at > FRESH_MS) latest = { at: Date.now(), processes: listProcesses() };
  const open = new Map<string, OpenSession>();
  for (const { pid, argv } of latest.processes.filter((each) => runsProgram(each, program))) {
    if (argv.includes('--fork')) continue;
    const words = argv.flatMap((word) => (word.startsWith('--') ? word.split('=', 2) : word));
    const id = words.find((_, index) => flags.includes(words[index - 1] ?? ''));
    if (id && !open.has(id)) open.set(id, { id, pid });
  }
  return [...open.values()];
}

export function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** For an agent whose processes each keep a file with their current session. One that was killed leaves it behind. */
export function sessionsInPidFiles(folder: string): OpenSession[] {
  const files = findFiles(folder, 1, (file) => file.endsWith('.json'));
  return [...files].flatMap(({ file }) => {
    const record = asFields(readJson(file));
    const [id, pid] = [asString(record.sessionId), asNumber(record.pid)];
    return id && pid && isRunning(pid) ? { id, pid } : [];
  });
}
