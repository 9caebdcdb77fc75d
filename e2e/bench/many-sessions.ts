import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findOnPath } from '../support/needs.ts';
import { type Corpus, MB, manySessions, NEEDLE, WRITTEN_NEEDLE } from './corpus.ts';
import { amount, type Figure, medians, megabytes, percentile, ratio, repeat, type Settings } from './figures.ts';
import { baton, dataFolder, dropIndex, floor, run, type Server, timed, until, withServer } from './processes.ts';
import { WORDS } from './vocabulary.ts';

const NEWEST = 50;
const LISTING_RUNS = 3;
const SEARCH_ROUNDS = 5;
const BETWEEN_SEARCHES_MS = 100;
/** Long enough to hold one of the server's full comparisons with the disk. */
const IDLE_MS = 120_000;

interface Query {
  text: string;
  filter?: string;
  /** The part of the corpus that ripgrep must look through. */
  folder?: string;
}

/** No message holds all the words of any of these, so they are looked up apart, corrected or left out in turn. */
const SCATTERED: Query[] = [
  `${NEEDLE} error`,
  `${WORDS[4000]} ${WORDS[4500]} ${WORDS[5000]}`,
  `the test ${WORDS[9000]} ${WORDS[20_000]} ${WORDS[30_000]}`,
  'conection timeout',
  'connection timeout zeppelin',
].map((text) => ({ text }));

function queriesFor({ sessions }: Corpus): Query[] {
  const { project } = sessions[0];
  return [
    ...[NEEDLE, WORDS[9000], WORDS[20_000], WORDS.at(-1), WORDS.at(-100)].map((text) => ({ text })),
    ...['the', 'test', 'error', 'config', 'retry'].map((text) => ({ text })),
    ...['"to the"', '"the test"', '"npm test"', '"git commit"', '"connection timeout"'].map((text) => ({ text })),
    { text: 'error', filter: 'agent=codex', folder: '.codex' },
    { text: WORDS[9000], filter: 'agent=claude', folder: '.claude' },
    { text: 'the', filter: `project=${project}` },
    { text: 'cache', filter: 'since=2025-05-01' },
    { text: 'test', filter: 'file=config.ts' },
    ...SCATTERED,
  ];
}

const searchMs = ({ api }: Server, { text, filter = '' }: Query): Promise<number> =>
  timed(() => api(`/search?q=${encodeURIComponent(text)}&${filter}`));

async function ripgrepMs(corpus: Corpus, { text, folder = '' }: Query): Promise<number> {
  const ripgrep = findOnPath('rg');
  assert(ripgrep, 'The benchmark needs ripgrep: install it with your package manager.');
  const args = ['-l', '-i', '-F', '--hidden', '--no-ignore', text.replaceAll('"', ''), join(corpus.home, folder)];
  return (await run(corpus, ripgrep, args, [0, 1])).ms;
}

async function listsNewest({ api }: Server, corpus: Corpus): Promise<boolean> {
  const listed = new Set((await api(`/sessions?limit=${2 * NEWEST}`)).sessions.map(({ id }) => id));
  return corpus.sessions.slice(0, NEWEST).every(({ id }) => listed.has(id));
}

const bytesIn = (folder: string): number =>
  readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);

function firstStart(corpus: Corpus) {
  dropIndex(corpus);
  return withServer(corpus, async (server) => {
    await until(() => listsNewest(server, corpus), 25);
    const listedMs = server.ageMs();
    await server.untilIdle();
    const searchableMs = server.ageMs();
    for (const word of [NEEDLE, WRITTEN_NEEDLE]) {
      const { results } = await server.api(`/search?q=${word}`);
      assert.equal(results[0]?.session.id, corpus.sessions.at(-1).id);
    }
    const { peakMb } = await server.usage();
    return { listedMs, searchableMs, peakMb, indexMb: bytesIn(dataFolder(corpus)) / MB };
  });
}

function searchesDuringFirstStart(corpus: Corpus, queries: Query[]): Promise<number[]> {
  dropIndex(corpus);
  return withServer(corpus, async (server) => {
    const times: number[] = [];
    do {
      times.push(await searchMs(server, queries[times.length % queries.length]));
      await sleep(BETWEEN_SEARCHES_MS);
    } while (!(await server.isIdle()));
    return times;
  });
}

/** Each query once, as soon as a server that has nothing to read has started. */
const searchesAfterStart = (corpus: Corpus, queries: Query[]): Promise<number[]> =>
  withServer(corpus, async (server) => {
    await server.untilIdle();
    return repeat(queries.length, (at) => searchMs(server, queries[at]));
  });

/** Linux lists each watch among a descriptor's details. */
function watchHandles(pid: number): number | undefined {
  const folder = `/proc/${pid}/fdinfo`;
  if (!existsSync(folder)) return undefined;
  const details = readdirSync(folder).map((fd) => readFileSync(join(folder, fd), 'utf8'));
  return details.join('').split('inotify wd:').length - 1;
}

async function restart(corpus: Corpus, queries: Query[], idleMs: number) {
  const opened = `${corpus.home}-opened.txt`;
  rmSync(opened, { force: true });
  const measure = async (server: Server) => {
    await server.untilIdle();
    await sleep(idleMs / 20);
    const before = await server.usage();
    await sleep(idleMs);
    const idlePercent = (100 * ((await server.usage()).cpuMs - before.cpuMs)) / idleMs;
    const handles = watchHandles(server.pid);
    const searches = await repeat(SEARCH_ROUNDS * queries.length, (at) =>
      searchMs(server, queries[at % queries.length]),
    );
    return { idlePercent, handles, searches };
  };
  const figures = await withServer(corpus, measure, { BENCH_OPENED: opened });
  return { ...figures, filesRead: existsSync(opened) ? readFileSync(opened, 'utf8').split('\n').length - 1 : 0 };
}

export async function* manySessionsFigures({ folder, scale, runs }: Settings): AsyncGenerator<Figure> {
  const [few, many] = [1000 * scale, 10_000 * scale];
  const corpus = manySessions(folder, many);
  const size = corpus.bytes / MB;
  const first = await medians(runs, async () => ({ floorMs: (await floor(corpus)).ms, ...(await firstStart(corpus)) }));
  const base: [string, number] = ['floor', first.floorMs];
  const name = `${many.toLocaleString('en-US')} sessions (${megabytes(size)})`;
  yield ratio(`First start on ${name}: the newest ${NEWEST} are listed`, first.listedMs, base, 0.3);
  yield ratio('The same, until all is searchable', first.searchableMs, base, 5);
  yield amount('Its peak memory', first.peakMb, 'MB', 500);
  yield ratio('The index on disk', first.indexMb, ['corpus', size], 0.5, megabytes);

  const listing = await medians(LISTING_RUNS * runs, async () => ({
    list: (await baton(corpus, 'list')).ms,
    status: (await baton(corpus, 'status', '--all')).ms,
  }));
  yield ratio('`baton status --all`', listing.status, ['`baton list`', listing.list], 2);

  const smaller = manySessions(folder, few);
  const before = await medians(runs, () => firstStart(smaller));
  const fewer = `${few.toLocaleString('en-US')} sessions`;
  yield ratio('Ten times the sessions: time', first.searchableMs, [fewer, before.searchableMs], 12);
  yield ratio('Ten times the sessions: memory', first.peakMb, [fewer, before.peakMb], 2, megabytes);

  const queries = queriesFor(corpus);
  const busy = percentile(await searchesDuringFirstStart(corpus, queries), 0.95);
  const { searches, filesRead, idlePercent, handles } = await restart(corpus, queries, IDLE_MS * scale);
  const idle = percentile(searches, 0.95);
  const ripgrep = await repeat(runs * queries.length, (at) => ripgrepMs(corpus, queries[at % queries.length]));
  const fresh = (await repeat(runs, () => searchesAfterStart(corpus, queries))).flat();
  const scattered = (times: number[]): number =>
    percentile(
      times.filter((_, at) => SCATTERED.includes(queries[at % queries.length])),
      0.95,
    );
  const rg: [string, number] = ['`rg -l`', percentile(ripgrep, 0.95)];
  yield ratio('Search over HTTP, 95th percentile', idle, rg, 0.1);
  yield ratio('The same during the first indexing', busy, ['idle', idle], 3);
  yield ratio(`The same for the first ${queries.length} queries after a start`, percentile(fresh, 0.95), rg, 0.1);
  yield ratio('The same for words that share no message', scattered(searches), ['`rg -l`', scattered(ripgrep)], 0.1);
  yield amount('Session files opened by a restart with nothing changed', filesRead, 'files', 0);
  yield amount('Idle server', idlePercent, '% of a core', 1);
  const folders = readdirSync(corpus.home, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isDirectory(),
  );
  if (handles !== undefined) yield ratio('Watch handles', handles, ['folders', folders.length], 1, String);
}
