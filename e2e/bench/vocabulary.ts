import { type Random, seededRandom } from './random.ts';

const VOCABULARY_WORDS = 60_000;
const IDENTIFIERS = 30_000;

/** Roughly by frequency. Made-up words follow them, as the long tail. */
const COMMON = `the to and a is in of it for that file this test with now on i not be error we let as if from are me
  code use will return function should can all type run but by add data new so an or const check value update have no
  string name when you need at has import then line first message user build fix change make see there config path
  result class module request response server client index list state event session query table cache queue retry
  worker handler route schema token parse render build deploy commit branch merge review package version script
  output input option default missing failed passed warning expected received timeout connection database migration
  component style layout button form page view model field record column row key id date time size limit count
  async await promise stream buffer socket thread process memory loop array object null true false remove create
  delete read write load save send open close start stop move rename split format validate convert compare`.split(
  /\s+/,
);

const SYLLABLES = `ba be bi bo ca co con da de di do ex fa fi for ga go ha in ja ka ki la le li lo ma me mi mo na ne no
  pa per pi po pro qua ra re ri ro sa se si so sta ta te ti to tra un va ve vi wa za ment tion er al ly`.split(/\s+/);

const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);

const fixed = seededRandom(1);
const madeUp = (): string => Array.from({ length: 2 + fixed.below(3) }, () => fixed.pick(SYLLABLES)).join('');

/** The commonest first. */
export const WORDS = [...new Set([...COMMON, ...Array.from({ length: VOCABULARY_WORDS }, madeUp)])];

const noun = (random: Random): string => WORDS[20 + random.rank(3000)];

const NAMES = Array.from({ length: IDENTIFIERS }, () => {
  const [first, ...rest] = Array.from({ length: 2 + fixed.below(2) }, () => noun(fixed));
  return fixed.chance(0.7) ? first + rest.map(capitalised).join('') : [first, ...rest].join('_');
});

/** Seeded text of the kinds that sessions hold. */
export function textMaker(random: Random) {
  const word = (): string => WORDS[random.rank(WORDS.length)];
  const words = (count: number): string => Array.from({ length: count }, word).join(' ');
  const name = (): string => NAMES[random.rank(NAMES.length)];
  const path = (): string =>
    `${random.pick(['src', 'src/lib', 'apps/server', 'test'])}/${WORDS[20 + random.rank(400)]}.${random.pick(['ts', 'ts', 'py'])}`;
  const hash = (): string => random.below(2 ** 32).toString(16);

  function fill(chars: number, piece: () => string, separator: string): string {
    let text = piece();
    while (text.length < chars) text += separator + piece();
    return text;
  }

  const mention = (): string => (random.chance(0.3) ? ` in \`${random.chance(0.5) ? name() : path()}\`` : '');
  const sentence = (): string =>
    `${capitalised(words(4 + random.below(12)))}${mention()}.${random.chance(0.2) ? '\n' : ''}`;
  const statements = [
    () => `  const ${name()} = await ${name()}(${word()}, "${word()}");`,
    () => `  if (${name()}.${word()} > ${random.below(100)}) return ${name()};`,
    () => `export function ${name()}(${word()}: string) {`,
    () => `  // ${words(7)}`,
    () => '}',
  ];
  const logLines = [
    () => `${path()}:${random.below(900)}: ${words(5)} ${name()}`,
    () => ` ✓ ${words(6)} (${random.below(400)}ms)`,
    () => `${hash()} ${words(6)}`,
    () => words(9),
  ];
  return {
    words,
    name,
    path,
    prose: (chars: number) => fill(chars, sentence, ' '),
    code: (chars: number) => fill(chars, () => random.pick(statements)(), '\n'),
    log: (chars: number) => fill(chars, () => random.pick(logLines)(), '\n'),
  };
}
