import { basename } from 'node:path';
import { asFields, asNumber, asString, codeOf } from '@baton/session';
import type { OpenFolder, OpenSession } from '../agent.ts';
import { findFiles, readJson } from './files.ts';
import { type Process, processTable } from './process-table.ts';

export type { Process };

const FRESH_MS = 1000;

/** The program may follow an interpreter and its options. */
const MAX_PROGRAM_POSITION = 4;

let latest: { at: number; listed: { process: Process; programs: string[] }[] } | undefined;
/** On macOS each takes a run of lsof, so they last as long as the listing. */
const folders = new WeakMap<Process, string | undefined>();

export const listProcesses = (): Process[] => processTable.list();

const programsOf = ({ argv }: Process): string[] =>
  argv.slice(0, MAX_PROGRAM_POSITION).map((word) => basename(word).replace(/^\.|\.(?:js|exe)$/g, ''));

export const runsProgram = (each: Process, program: string): boolean => programsOf(each).includes(program);

function processesOf(program: string): Process[] {
  if (!latest || Date.now() - latest.at > FRESH_MS) {
    latest = { at: Date.now(), listed: listProcesses().map((process) => ({ process, programs: programsOf(process) })) };
  }
  return latest.listed.flatMap(({ process, programs }) =>
    programs.includes(program) && isRunning(process.pid) ? process : [],
  );
}

function sessionNamedIn({ argv }: Process, flags: string[]): string | undefined {
  if (argv.includes('--fork')) return undefined;
  const words = argv.flatMap((word) => (word.startsWith('--') ? word.split('=', 2) : word));
  return words.find((_, index) => flags.includes(words[index - 1] ?? ''));
}

/** For an agent that keeps no record of what it has open: the sessions that a running one was given by a flag. */
export function sessionsInArguments(program: string, flags: string[]): OpenSession[] {
  const open = new Map<string, OpenSession>();
  for (const each of processesOf(program)) {
    const id = sessionNamedIn(each, flags);
    if (id && !open.has(id)) open.set(id, { id, pid: each.pid });
  }
  return [...open.values()];
}

/** Where a program runs. A launcher and the process that it starts count once. */
export function foldersRunning(program: string): OpenFolder[] {
  const processes = processesOf(program);
  return processes
    .filter(({ pid }) => !processes.some(({ parent }) => parent === pid))
    .flatMap((each) => {
      const cwd = folders.get(each) ?? processTable.folderOf(each.pid);
      folders.set(each, cwd);
      return cwd ? { pid: each.pid, cwd, startedAt: each.startedAt } : [];
    });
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
