import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { uptime } from 'node:os';
import type { Env } from '../agent.ts';
import { readText } from './files.ts';

const TOOL_TIMEOUT_MS = 5000;
/** Browsers and Java put kilobytes on each command line. */
const MAX_LISTING_BYTES = 64 * 1024 * 1024;
/** Linux counts in these, whatever the kernel's own rate. */
const TICKS_PER_SECOND = 100;

export interface Process {
  pid: number;
  parent: number;
  startedAt: number;
  argv: string[];
}

/** What the system tells about other processes. */
export interface ProcessTable {
  list(): Process[];
  folderOf(pid: number): string | undefined;
  /** The environment that it was started with. */
  environmentOf(pid: number): Env;
  /** The process that holds each of these lock files. One that nobody holds is left out. */
  holders(files: string[]): Map<string, number>;
}

function unlessGone<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

const toEnv = (entries: string[]): Env => Object.fromEntries(entries.map((entry) => entry.split(/=(.*)/s, 2)));

function fromProc(pid: number, bootedAt: number): Process {
  const stat = readText(`/proc/${pid}/stat`) ?? '';
  // The program's name comes before these fields, and may hold spaces.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const startedAt = bootedAt + (Number(fields[19]) / TICKS_PER_SECOND) * 1000;
  return { pid, parent: Number(fields[1]), startedAt, argv: readText(`/proc/${pid}/cmdline`)?.split('\0') ?? [] };
}

/** Linux. */
export const procTable: ProcessTable = {
  list() {
    const bootedAt = Date.now() - uptime() * 1000;
    return readdirSync('/proc')
      .map(Number)
      .filter(Number.isInteger)
      .map((pid) => fromProc(pid, bootedAt));
  },
  folderOf: (pid) => unlessGone(() => readlinkSync(`/proc/${pid}/cwd`)),
  environmentOf: (pid) => toEnv(readText(`/proc/${pid}/environ`)?.split('\0') ?? []),
  holders(files) {
    const locks = readText('/proc/locks')?.matchAll(/ (\d+) [0-9a-f]+:[0-9a-f]+:(\d+) /g);
    if (!locks) return toolTable.holders(files);
    const byInode = new Map([...locks].map(([, pid, inode]) => [inode, Number(pid)]));
    return held(files, (file) => byInode.get(statSync(file, { bigint: true }).ino.toString()));
  },
};

function held(files: string[], holderOf: (file: string) => number | undefined): Map<string, number> {
  const holders = new Map<string, number>();
  for (const file of files) {
    const pid = unlessGone(() => holderOf(file));
    if (pid) holders.set(file, pid);
  }
  return holders;
}

/** What a system tool printed. Where there is none, as on Windows, that is nothing. */
function ask(program: string, args: string[]): string {
  // Outside a UTF-8 locale, they print escapes for anything but ASCII.
  const env = { PATH: '/bin:/usr/bin:/usr/sbin', LC_ALL: process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8' };
  const options = { env, encoding: 'utf8', timeout: TOOL_TIMEOUT_MS, maxBuffer: MAX_LISTING_BYTES } as const;
  return spawnSync(program, args, options).stdout?.trim() ?? '';
}

function fromPs(line: string): Process {
  const [pid, parent, elapsed = '', ...argv] = line.trim().split(/\s+/);
  const [seconds = 0, minutes = 0, hours = 0, days = 0] = elapsed.split(/[-:]/).map(Number).reverse();
  const startedAt = Date.now() - (((days * 24 + hours) * 60 + minutes) * 60 + seconds) * 1000;
  return { pid: Number(pid), parent: Number(parent), startedAt, argv };
}

/** Process ids by the name of a file that they have open. */
function openFiles(selection: string[]): Map<string, number> {
  const files = new Map<string, number>();
  let pid = 0;
  for (const line of ask('lsof', ['-w', '-F', 'pn', ...selection]).split('\n')) {
    if (line.startsWith('p')) pid = Number(line.slice(1));
    if (line.startsWith('n')) files.set(line.slice(1), pid);
  }
  return files;
}

/** lsof looks at every process, and one screen asks several times. */
const FRESH_MS = 1000;
let latest: { key: string; open: Map<string, number>; at: number } | undefined;

/** macOS, and any other system without `/proc`. */
export const toolTable: ProcessTable = {
  list() {
    const columns = ['pid=', 'ppid=', 'etime=', 'args='].flatMap((column) => ['-o', column]);
    return ask('ps', ['-A', '-ww', ...columns])
      .split('\n')
      .filter(Boolean)
      .map(fromPs);
  },
  folderOf: (pid) => [...openFiles(['-a', '-p', String(pid), '-d', 'cwd']).keys()][0],
  // The variables follow the command, with nothing but a space between them.
  environmentOf: (pid) =>
    toEnv(
      ask('ps', ['eww', '-o', 'args=', '-p', String(pid)])
        .split(/ (?=\w+=)/)
        .slice(1),
    ),
  holders(files) {
    // lsof shows no locks on macOS, but a lock's holder has its file open.
    const key = files.join('\0');
    if (latest?.key !== key || Date.now() - latest.at > FRESH_MS) {
      latest = { key, open: openFiles(['--', ...files]), at: Date.now() };
    }
    const { open } = latest;
    return held(files, (file) => open.get(file) ?? open.get(realpathSync(file)));
  },
};

export const processTable: ProcessTable = existsSync('/proc/self/cmdline') ? procTable : toolTable;

/** The terminal device of a process, such as `/dev/ttys004`. */
export function ttyOf(pid: number): string | undefined {
  const name = ask('ps', ['-o', 'tty=', '-p', String(pid)]);
  return /^\w/.test(name) ? `/dev/${name}` : undefined;
}
