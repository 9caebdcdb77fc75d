import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { uptime } from 'node:os';
import { basename } from 'node:path';
import { asFields, asNumber, asString, codeOf } from '@baton/session';
import type { OpenSession } from '../agent.ts';
import { findFiles, readJson, readText } from './files.ts';

const FRESH_MS = 1000;
const PS_TIMEOUT_MS = 2000;

/** The program may follow an interpreter and its options. */
const MAX_PROGRAM_POSITION = 4;

/** Linux counts in these, whatever the kernel's own rate. */
const TICKS_PER_SECOND = 100;

export interface Process {
  pid: number;
  parent: number;
  startedAt: number;
  argv: string[];
}

let latest: { at: number; processes: Process[] } | undefined;

function fromProc(pid: number, bootedAt: number): Process {
  const stat = readText(`/proc/${pid}/stat`) ?? '';
  // The program's name comes before these fields, and may hold spaces.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const startedAt = bootedAt + (Number(fields[19]) / TICKS_PER_SECOND) * 1000;
  return { pid, parent: Number(fields[1]), startedAt, argv: readText(`/proc/${pid}/cmdline`)?.split('\0') ?? [] };
}

function fromPs(line: string): Process {
  const [pid, parent, elapsed = '', ...argv] = line.trim().split(/\s+/);
  const [seconds = 0, minutes = 0, hours = 0, days = 0] = elapsed.split(/[-:]/).map(Number).reverse();
  const startedAt = Date.now() - (((days * 24 + hours) * 60 + minutes) * 60 + seconds) * 1000;
  return { pid: Number(pid), parent: Number(parent), startedAt, argv };
}

export function listProcesses(): Process[] {
  if (existsSync('/proc/self/cmdline')) {
    const bootedAt = Date.now() - uptime() * 1000;
    return readdirSync('/proc')
      .map(Number)
      .filter(Number.isInteger)
      .map((pid) => fromProc(pid, bootedAt));
  }
  const columns = ['pid=', 'ppid=', 'etime=', 'args='].flatMap((column) => ['-o', column]);
  const { stdout } = spawnSync('/bin/ps', ['-A', ...columns], { encoding: 'utf8', timeout: PS_TIMEOUT_MS });
  return (stdout ?? '').split('\n').map(fromPs);
}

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
