import type { Beat } from '../support/sessions/script.ts';
import { type Random, seededRandom } from './random.ts';
import { textMaker } from './vocabulary.ts';

/**
 * Mean sizes in characters, set so that a corpus has the shares of published sessions: see docs/performance.md.
 * Files that were read stand in for all the bulk that is not indexed, such as images and thinking.
 */
const MEAN_CHARS = { request: 640, reply: 255, output: 720, edit: 620, file: 12_800, summary: 4000 };
const MESSAGES_PER_COMPACTION = 400;

const FILE_POOL = textMaker(seededRandom(2)).code(2_000_000);

export function* conversation(random: Random): Generator<Beat> {
  const text = textMaker(random);

  function request(): Beat {
    if (random.chance(0.15)) return { user: random.pick(['yes, do that', 'continue', 'ok', 'try again']) };
    const rule = random.chance(0.05) ? ` ${random.pick(['Never', 'Always'])} use ${text.words(3)}.` : '';
    return { user: text.prose(random.size(MEAN_CHARS.request)) + rule };
  }

  function command(): Beat {
    const run = random.pick([
      () => `npm test -- ${text.path()}`,
      () => 'npx tsc --noEmit 2>&1 | tail -30',
      () => `grep -rn "${text.name()}" src | head -40`,
      () => `git add -A && git commit -m "${text.words(6)}"`,
      () => `cd ${text.words(1)} && node scripts/${text.name()}.js --${text.words(1)}`,
    ])();
    const output = text.log(random.size(random.chance(0.03) ? 10 * MEAN_CHARS.output : MEAN_CHARS.output * 0.7));
    return random.chance(0.08) ? { run, output: `${output}\nError: ${text.words(8)}`, exitCode: 1 } : { run, output };
  }

  function read(): Beat {
    const start = random.below(FILE_POOL.length / 2);
    return { read: text.path(), content: FILE_POOL.slice(start, start + random.size(MEAN_CHARS.file)) };
  }

  const snippet = (): string => text.code(random.size(MEAN_CHARS.edit));
  const percentages: [number, () => Beat][] = [
    [8, request],
    [34, () => ({ assistant: text.prose(random.size(MEAN_CHARS.reply)) })],
    [26, command],
    [16, () => ({ edit: text.path(), before: snippet(), after: snippet(), fails: random.chance(0.04) })],
    [10, read],
    [6, () => ({ todos: Array.from({ length: 6 }, () => ({ text: text.words(8), done: random.chance(0.6) })) })],
  ];
  const kinds = percentages.flatMap(([percent, make]) => Array.from({ length: percent }, () => make));

  yield { user: text.prose(MEAN_CHARS.request) };
  for (let count = 1; ; count++) {
    yield count % MESSAGES_PER_COMPACTION ? random.pick(kinds)() : { compaction: text.prose(MEAN_CHARS.summary) };
  }
}
