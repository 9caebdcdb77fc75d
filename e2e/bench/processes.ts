import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { BATON } from '../support/world.ts';
import { type Corpus, MB } from './corpus.ts';

const PROBE = { NODE_OPTIONS: `--require ${JSON.stringify(join(import.meta.dirname, 'probe.cjs'))}` };
const PATIENCE_MS = 600_000;

export interface Usage {
  cpuMs: number;
  peakMb: number;
}

export type Run = Usage & { ms: number; stdout: string };

export const dataFolder = ({ home }: Corpus): string => `${home}-data`;

export const dropIndex = (corpus: Corpus): void => rmSync(dataFolder(corpus), { recursive: true, force: true });

const usageFile = ({ home }: Corpus): string => `${home}-usage.json`;

const environment = (corpus: Corpus) => ({
  HOME: corpus.home,
  PATH: [dirname(process.execPath), '/usr/bin', '/bin'].join(':'),
  BATON_HOME: dataFolder(corpus),
  BENCH_USAGE: usageFile(corpus),
});

function takeUsage(corpus: Corpus): Usage {
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(usageFile(corpus), 'utf8'));
  rmSync(usageFile(corpus));
  return { cpuMs: (userCPUTime + systemCPUTime) / 1000, peakMb: (maxRSS * 1024) / MB };
}

export async function until(holds: () => unknown, everyMs: number): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  while (!(await holds())) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting for ${holds}`);
    await sleep(everyMs);
  }
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

/** A whole process, from its start to its exit. */
export async function run(corpus: Corpus, program: string, args: string[], okCodes = [0], extraEnv = {}) {
  const startedAt = performance.now();
  const env = { ...environment(corpus), ...extraEnv };
  const child = spawn(program, args, { cwd: corpus.home, env, stdio: ['ignore', 'pipe', 'pipe'] });
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  if (!okCodes.includes(code)) throw new Error(`${args.join(' ')} exited with ${code}: ${stderr}${stdout}`);
  return { ms: performance.now() - startedAt, stdout };
}

const runNode = async (corpus: Corpus, args: string[]): Promise<Run> => ({
  ...(await run(corpus, process.execPath, args, [0], PROBE)),
  ...takeUsage(corpus),
});

/** The first run only brings the files into the system's cache, where both sides then find them. */
export async function floor(corpus: Corpus): Promise<Run> {
  const read = (): Promise<Run> => runNode(corpus, [join(import.meta.dirname, 'floor.js'), corpus.home]);
  await read();
  return read();
}

export const baton = (corpus: Corpus, ...args: string[]): Promise<Run> => runNode(corpus, [BATON, ...args]);

export type Server = Awaited<ReturnType<typeof startServer>>;

async function startServer(corpus: Corpus, env: Record<string, string>) {
  const startedAt = performance.now();
  const child = spawn(process.execPath, [BATON, 'serve', '--port', '0', '--no-open', '--json'], {
    env: { ...environment(corpus), ...PROBE, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const first = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  const { url, token } = JSON.parse(first.value);

  async function api(path: string, method = 'GET', body?: object) {
    const headers = { authorization: `Bearer ${token}`, ...(body && { 'content-type': 'application/json' }) };
    const response = await fetch(`${url}/api${path}`, { method, headers, body: body && JSON.stringify(body) });
    if (!response.ok) throw new Error(`${method} ${path} gave ${response.status}: ${await response.text()}`);
    return response.json();
  }

  const isIdle = async (): Promise<boolean> => (await api('/index')).progress.stage === 'idle';

  return {
    pid: child.pid,
    pageAt: (path: string) => `${url}${path}#token=${token}`,
    api,
    isIdle,
    ageMs: () => performance.now() - startedAt,
    untilIdle: () => until(isIdle, 100),
    async usage(): Promise<Usage> {
      child.kill('SIGUSR2');
      await until(() => existsSync(usageFile(corpus)), 5);
      return takeUsage(corpus);
    },
    async stop(): Promise<void> {
      child.kill();
      await exited;
      rmSync(usageFile(corpus), { force: true });
    },
  };
}

export async function withServer<T>(corpus: Corpus, use: (server: Server) => Promise<T>, env = {}): Promise<T> {
  const server = await startServer(corpus, env);
  try {
    return await use(server);
  } finally {
    await server.stop();
  }
}
