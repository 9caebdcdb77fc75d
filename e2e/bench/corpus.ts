import { existsSync, mkdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILDERS } from '../support/add-session.ts';
import type { Beat, BuiltSession } from '../support/sessions/script.ts';
import { conversation } from './conversation.ts';
import { type Random, seededRandom } from './random.ts';
import { WORDS } from './vocabulary.ts';

export const MB = 1_000_000;

const MEAN_SESSION_BYTES = 200_000;
const MEAN_MESSAGE_BYTES = 5500;
const PROJECTS = WORDS.slice(300, 340);
const NEWEST_START = Date.parse('2025-06-01T00:00:00Z');
const HOUR_MS = 3_600_000;

/** OpenCode is left out: neither baseline can read its database. */
const AGENTS = [...Array(15).fill('claude'), 'codex', 'codex', 'pi', 'pi', 'gemini'];

/** Only in the output of one command of the oldest session. */
export const NEEDLE = 'xylophagous';

/** Only in a line that the oldest session wrote. */
export const WRITTEN_NEEDLE = 'quincunx';

const NEEDLES: Beat[] = [
  { run: 'make', output: `linking ${NEEDLE}` },
  { edit: 'src/grid.ts', before: 'let rows;', after: `let ${WRITTEN_NEEDLE};` },
];

export interface Corpus {
  home: string;
  bytes: number;
  /** The newest first. */
  sessions: { id: string; file: string; project: string }[];
}

function uuid(random: Random): string {
  return 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replaceAll('x', () => random.below(16).toString(16));
}

function growTo(session: BuiltSession, beats: Iterator<Beat>, bytes: number): void {
  for (let missing = bytes; missing > 0; missing = bytes - statSync(session.file).size) {
    const count = Math.ceil(missing / MEAN_MESSAGE_BYTES / 2);
    session.append(
      (function* () {
        for (let taken = 0; taken < count; taken++) yield beats.next().value;
      })(),
    );
  }
}

function write(home: string, random: Random, agent: string, age: number, bytes: number, opening: Beat[] = []) {
  const project = PROJECTS[random.rank(PROJECTS.length)];
  const startedAt = NEWEST_START - age * HOUR_MS;
  const beats = conversation(random);
  const script = { id: uuid(random), cwd: join(home, project), startedAt, beats: [beats.next().value, ...opening] };
  mkdirSync(script.cwd, { recursive: true });
  const session = BUILDERS[agent](home, script);
  growTo(session, beats, bytes);
  utimesSync(session.file, new Date(startedAt), new Date(startedAt));
  return { id: session.id, file: session.file, project };
}

/** Generates a corpus, unless an earlier run left it in the folder. */
function corpus(folder: string, name: string, generate: (home: string) => Corpus['sessions']): Corpus {
  const [home, manifest] = [join(folder, name), join(folder, `${name}.json`)];
  if (!existsSync(manifest)) {
    console.error(`Generating ${name}…`);
    rmSync(home, { recursive: true, force: true });
    writeFileSync(manifest, JSON.stringify(generate(home)));
  }
  const sessions: Corpus['sessions'] = JSON.parse(readFileSync(manifest, 'utf8'));
  return { home, sessions, bytes: sessions.reduce((sum, { file }) => sum + statSync(file).size, 0) };
}

export const longSession = (folder: string, megabytes: number): Corpus =>
  corpus(folder, `session-${megabytes}mb`, (home) => [
    write(home, seededRandom(megabytes), 'claude', 0, megabytes * MB),
  ]);

export const longLine = (folder: string, megabytes: number): Corpus =>
  corpus(folder, `line-${megabytes}mb`, (home) => {
    const line = 'a long build log goes on and on\n';
    const output = `${line.repeat((megabytes * MB) / line.length)}Error: ${NEEDLE}`;
    return [write(home, seededRandom(megabytes), 'pi', 0, 0, [{ run: 'make', output }])];
  });

export const manySessions = (folder: string, count: number): Corpus =>
  corpus(folder, `sessions-${count}`, (home) => {
    const random = seededRandom(count);
    const sizes = Array.from({ length: count }, () => random.size(MEAN_SESSION_BYTES));
    const scale = (count * MEAN_SESSION_BYTES) / sizes.reduce((sum, size) => sum + size);
    // A session ends on a whole message, and the next ones make up for the excess.
    let excess = 0;
    return sizes.map((size, age) => {
      const opening = age === count - 1 ? NEEDLES : [];
      const session = write(home, random, random.pick(AGENTS), age, size * scale - excess / 10, opening);
      excess += statSync(session.file).size - size * scale;
      return session;
    });
  });
