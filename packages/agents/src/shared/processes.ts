import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { basename } from 'node:path';
import type { OpenSession } from '../agent.ts';
import { readText } from './files.ts';

const FRESH_MS = 1000;
const PS_TIMEOUT_MS = 2000;

/** The program may follow an interpreter and its options. */
const MAX_PROGRAM_POSITION = 4;

interface Process {
  pid: number;
  argv: string[];
}

let latest: { at: number; processes: Process[] } | undefined;

function listProcesses(): Process[] {
  if (existsSync('/proc/self/cmdline')) {
    const pids = readdirSync('/proc').map(Number).filter(Number.isInteger);
    return pids.map((pid) => ({ pid, argv: readText(`/proc/${pid}/cmdline`)?.split('\0') ?? [] }));
  }
  const { stdout } = spawnSync('/bin/ps', ['-A', '-o', 'pid=', '-o', 'args='], {
    encoding: 'utf8',
    timeout: PS_TIMEOUT_MS,
  });
  return (stdout ?? '').split('\n').map((line) => {
    const [pid, ...argv] = line.trim().split(/\s+/);
    return { pid: Number(pid), argv };
  });
}

/** For an agent that keeps no record of what it has open: the sessions that a running one was given by a flag. */
export function sessionsInArguments(program: string, flags: string[]): OpenSession[] {
  if (!latest || Date.now() - latest.at > FRESH_MS) latest = { at: Date.now(), processes: listProcesses() };
  const isProgram = (word: string): boolean => basename(word).replace(/^\.|\.(?:js|exe)$/g, '') === program;
  const open = new Map<string, OpenSession>();
  for (const { pid, argv } of latest.processes) {
    if (!argv.slice(0, MAX_PROGRAM_POSITION).some(isProgram) || argv.includes('--fork')) continue;
    const words = argv.flatMap((word) => (word.startsWith('--') ? word.split('=', 2) : word));
    const id = words.find((_, index) => flags.includes(words[index - 1] ?? ''));
    if (id && !open.has(id)) open.set(id, { id, pid });
  }
  return [...open.values()];
}
