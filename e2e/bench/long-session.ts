import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { appendFileSync, closeSync, openSync, readSync, statSync, truncateSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium.ts';
import { type Corpus, longLine, longSession, NEEDLE } from './corpus.ts';
import { amount, type Figure, median, medians, megabytes, ratio, repeat, type Settings } from './figures.ts';
import { baton, dropIndex, floor, type Server, timed, until, withServer } from './processes.ts';

const APPENDS = 9;
const TAIL_BYTES = 2_000_000;
const BETWEEN_APPENDS_MS = 300;
const WATCHED_SECONDS = 30;

async function handOff(corpus: Corpus) {
  const { ms, peakMb, stdout } = await baton(corpus, 'handoff', corpus.sessions[0].id, '--print');
  assert.match(stdout, /## Your task/);
  return { ms, peakMb };
}

function firstHandOff(corpus: Corpus) {
  dropIndex(corpus);
  return handOff(corpus);
}

async function indexedHandOff(corpus: Corpus) {
  dropIndex(corpus);
  await baton(corpus, 'index');
  return handOff(corpus);
}

async function refitMs({ api }: Server, corpus: Corpus): Promise<number> {
  let draft = await api('/handoffs', 'POST', { session: corpus.sessions[0].id });
  const changes = [
    { budget: 4000 },
    { goal: 'Fix the failing test' },
    { budget: 25_000 },
    { goal: 'Retry the queue' },
    { budget: 10_000 },
  ];
  const times = await repeat(changes.length, (round) =>
    timed(async () => {
      const edit = { kind: 'shape', ...changes[round] };
      draft = await api(`/handoffs/${draft.id}`, 'PATCH', { version: draft.version, edit });
    }),
  );
  return median(times);
}

function lastLinkedRow(file: string) {
  const fd = openSync(file, 'r');
  const buffer = Buffer.alloc(TAIL_BYTES);
  const length = readSync(fd, buffer, 0, TAIL_BYTES, Math.max(statSync(file).size - TAIL_BYTES, 0));
  closeSync(fd);
  return JSON.parse(
    buffer
      .toString('utf8', 0, length)
      .split('\n')
      .findLast((line) => line.includes('"parentUuid"')),
  );
}

function append(file: string, role: 'user' | 'assistant', text: string): void {
  const { uuid: parentUuid, sessionId, cwd, timestamp } = lastLinkedRow(file);
  const message =
    role === 'user' ? { role, content: text } : { id: randomUUID(), role, content: [{ type: 'text', text }] };
  const row = { parentUuid, type: role, message, uuid: randomUUID(), sessionId, cwd, timestamp };
  appendFileSync(file, `${JSON.stringify(row)}\n`);
}

function appendTurn(file: string, request: string): void {
  append(file, 'user', request);
  append(file, 'assistant', 'That is done, and the tests pass.');
}

function handOffAfterAppend(corpus: Corpus) {
  const [{ file }] = corpus.sessions;
  appendTurn(file, 'Now update the changelog');
  return handOff(corpus).finally(() => {
    truncateSync(file, corpus.bytes);
    dropIndex(corpus);
  });
}

async function appendMs({ api }: Server, corpus: Corpus): Promise<number> {
  const [{ file }] = corpus.sessions;
  const times = await repeat(APPENDS, async (round) => {
    await sleep(BETWEEN_APPENDS_MS);
    append(file, 'user', `Look at ${NEEDLE}${round}`);
    return timed(() => until(async () => (await api(`/search?q=${NEEDLE}${round}`)).total > 0, 2));
  });
  return median(times);
}

/** The server's share of a core, while a page shows the session's preview and the session gains a turn each second. */
async function watchedPercent(server: Server, corpus: Corpus, seconds: number): Promise<number> {
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 880 } });
    await page.goto(server.pageAt('/'));
    await page.getByText('Where it stopped').waitFor({ timeout: 120_000 });
    const turn = async (round: number): Promise<void> => {
      appendTurn(corpus.sessions[0].file, `Now do step ${round}`);
      await sleep(1000);
    };
    await turn(0);
    await page.getByText('Now do step 0').first().waitFor({ timeout: 120_000 });
    const before = await server.usage();
    const ms = await timed(() => repeat(seconds, (round) => turn(round + 1)));
    await page.getByText(`Now do step ${seconds}`).first().waitFor();
    return (100 * ((await server.usage()).cpuMs - before.cpuMs)) / ms;
  } finally {
    await browser.close();
  }
}

/** Runs a server that has caught up, and afterwards takes back whatever was appended to the session. */
async function whileServing<T>(corpus: Corpus, measure: (server: Server) => Promise<T>): Promise<T> {
  try {
    return await withServer(corpus, (server) => server.untilIdle().then(() => measure(server)));
  } finally {
    truncateSync(corpus.sessions[0].file, corpus.bytes);
    dropIndex(corpus);
  }
}

export async function* longSessionFigures({ folder, scale, runs }: Settings): AsyncGenerator<Figure> {
  const size = 500 * scale;
  const corpus = longSession(folder, size);
  const small = longSession(folder, 5);
  const times = await medians(runs, async () => {
    const [base, first, indexed] = [await floor(corpus), await firstHandOff(corpus), await indexedHandOff(corpus)];
    const movedOn = await handOffAfterAppend(corpus);
    await indexedHandOff(small);
    const smallMovedOn = (await handOffAfterAppend(small)).ms;
    return {
      floor: base.ms,
      first: first.ms,
      indexed: indexed.ms,
      movedOn: movedOn.ms,
      smallMovedOn,
      peakMb: first.peakMb,
    };
  });
  const base: [string, number] = ['floor', times.floor];
  yield ratio(`\`baton handoff --print\` on a ${size} MB session, nothing indexed`, times.first, base, 4);
  yield amount('Its peak memory', times.peakMb, 'MB', 400);
  yield ratio('The same after `baton index`', times.indexed, base, 0.6);
  yield ratio('The same straight after a new turn', times.movedOn, ['5 MB session', times.smallMovedOn], 1.5);

  const served = await whileServing(corpus, async (server) => ({
    refit: await refitMs(server, corpus),
    append: await appendMs(server, corpus),
  }));
  yield ratio('A refit in the dashboard', served.refit, base, 0.1);
  const short = longSession(folder, 1);
  const shortAppend = await whileServing(short, (server) => appendMs(server, short));
  yield ratio('One message appended, until it is searchable', served.append, ['1 MB session', shortAppend], 2);

  const watched = longSession(folder, 100 * scale);
  const seconds = Math.ceil(WATCHED_SECONDS * scale);
  const percent = await whileServing(watched, (server) => watchedPercent(server, watched, seconds));
  yield amount(
    `The dashboard, open on a ${100 * scale} MB session that gains a turn each second`,
    percent,
    '% of a core',
    10,
  );
}

export async function* longerSessionFigures({ folder, scale, runs }: Settings): AsyncGenerator<Figure> {
  const [small, large] = [100 * scale, 1000 * scale];
  const measure = (corpus: Corpus) => medians(runs, () => firstHandOff(corpus)).finally(() => dropIndex(corpus));
  const [before, after] = [await measure(longSession(folder, small)), await measure(longSession(folder, large))];
  yield ratio(`First handoff of a ${megabytes(large)} session`, after.ms, [megabytes(small), before.ms], 12);
  yield ratio('Its peak memory', after.peakMb, [megabytes(small), before.peakMb], 2, megabytes);

  const line = longLine(folder, 50 * scale);
  dropIndex(line);
  const search = await baton(line, 'search', NEEDLE, '--json');
  assert.equal(JSON.parse(search.stdout).results.length, 1);
  yield ratio(`Indexing and finding the end of a ${50 * scale} MB line`, search.ms, ['floor', (await floor(line)).ms]);
}
