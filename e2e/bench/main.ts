import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { availableParallelism, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { BATON } from '../support/world.ts';
import { browserFigures } from './browser.ts';
import { longSession } from './corpus.ts';
import { type Figure, medians, ratio, type Settings, TABLE_HEAD, tableRow } from './figures.ts';
import { hookFigures } from './hooks.ts';
import { longerSessionFigures, longSessionFigures } from './long-session.ts';
import { manySessionsFigures } from './many-sessions.ts';
import { run } from './processes.ts';

const STARTUP_RUNS = 15;
const SMALL_SCALE = 0.02;

async function* startupFigures({ folder }: Settings): AsyncGenerator<Figure> {
  const corpus = longSession(folder, 1);
  const { help, bare } = await medians(STARTUP_RUNS, async () => ({
    help: (await run(corpus, process.execPath, [BATON, '--help'])).ms,
    bare: (await run(corpus, process.execPath, ['-e', ''])).ms,
  }));
  yield ratio('`baton --help`', help, ['`node -e ""`', bare], 3);
}

const PARTS = {
  session: longSessionFigures,
  growth: longerSessionFigures,
  sessions: manySessionsFigures,
  startup: startupFigures,
  hooks: hookFigures,
  browser: browserFigures,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { small: { type: 'boolean' }, runs: { type: 'string' }, keep: { type: 'string' } },
});
const parts = positionals.length > 0 ? positionals : Object.keys(PARTS);
const runs = Number(values.runs ?? (values.small ? 1 : 3));
if (!parts.every((part) => Object.hasOwn(PARTS, part)) || !(runs >= 1)) {
  console.error(`Usage: npm run bench -- [${Object.keys(PARTS).join('] [')}] [--small] [--runs N] [--keep FOLDER]`);
  process.exit(2);
}

if (values.keep) mkdirSync(values.keep, { recursive: true });
const folder = realpathSync(values.keep ?? mkdtempSync(join(tmpdir(), 'baton-bench-')));
const settings: Settings = { folder, runs, scale: values.small ? SMALL_SCALE : 1 };
try {
  const load = loadavg()[0].toFixed(1);
  console.log(`Node ${process.versions.node}, ${availableParallelism()} cores, load ${load}, medians of ${runs}`);
  if (values.small) console.log('At this size, starting a process outweighs the work, so the targets do not apply.');
  console.log(`\n${TABLE_HEAD}`);
  for (const part of parts) {
    for await (const figure of PARTS[part](settings)) {
      console.log(tableRow(values.small ? { ...figure, limit: undefined } : figure));
    }
  }
} finally {
  if (!values.keep) rmSync(folder, { recursive: true, force: true });
}
