import { usageError } from '@baton/session';
import { Option } from 'commander';
import { distance } from 'fastest-levenshtein';
import { HANDOFF_FLAGS } from './flags.ts';
import type { HandoffOptions } from './handoff-request.ts';

const WORD = /\S+/g;
/** A value, in quotes if it has spaces. */
const VALUE = String.raw`(?:"([^"]*)"|'([^']*)'|(?!--)(\S+))(?=\s|$)`;
const QUOTED = /"([^"]*)"|'([^']*)'/g;
const ARGUMENT = /(?:"[^"]*"|'[^']*'|\S)+/g;
const DASHES = /(?:^|\s)--\s+(?=-)/;

const SIDES = ['left', 'right', 'up', 'down'];
const LOOKS_LIKE_OPTION = /^--?[a-z][\w-]*/i;
/** Further from every option than this, a word at the goal's end is taken to be about something else. */
const MAX_TYPOS = 1;

interface Spelling {
  flag: string;
  name: string;
  /** What it sets when it takes no value. */
  value: string | true;
  pattern: RegExp;
}

const spelled = (flag: string, name: string, takesValue: boolean, value: string | true = true): Spelling => ({
  flag,
  name,
  value,
  pattern: new RegExp(`\\s*${flag}${takesValue ? `(?:=|\\s+)${VALUE}` : '(?=\\s|$)'}`, 'y'),
});

const OPTIONS = [
  ...HANDOFF_FLAGS.map(([syntax]) => new Option(syntax)).map((option) =>
    spelled(option.long ?? '', option.attributeName(), option.required),
  ),
  // As other tools' /handoff has them.
  ...SIDES.map((side) => spelled(`--${side}`, 'split', false, side)),
  spelled('-model', 'model', true),
  spelled('--identify', 'identify', false),
];
const FLAGS = OPTIONS.map(({ flag }) => flag);

const lettersOf = (flag: string): string => [...flag.toLowerCase().replace(/^-+/, '')].sort().join('');

/** One letter or dash is off, or some have changed places. */
const resembles = (word: string, flag: string): boolean =>
  distance(word, flag) <= MAX_TYPOS || lettersOf(word) === lettersOf(flag);

/** Any option that starts a goal is a mistake. At its end, where it may be the subject, only one like Baton's is. */
function refuseMistypedOption(goal: string): void {
  const words = (goal.match(ARGUMENT) ?? []).map((word) => LOOKS_LIKE_OPTION.exec(word)?.[0]);
  const [first, beforeLast, last] = [words[0], words.at(-2), words.at(-1)];
  const meantBy = (word = ''): string | undefined => FLAGS.find((flag) => resembles(word, flag));
  const mistyped =
    first ?? (meantBy(last) && last) ?? (meantBy(beforeLast) && !FLAGS.includes(beforeLast ?? '') && beforeLast);
  if (!mistyped) return;
  const meant = meantBy(mistyped);
  const problem = FLAGS.includes(mistyped) ? `${mistyped} needs a value.` : `${mistyped} is not an option.`;
  const guess = meant && !FLAGS.includes(mistyped) ? `Did you mean ${meant}? ` : '';
  throw usageError(problem, `${guess}If it is part of the goal, write --goal "…".`);
}

/** Reads as many options as stand one after another, and says where they end. */
function readOptions(text: string, start: number): { options: HandoffOptions; end: number } {
  const options: Record<string, string | true> = {};
  let end = start;
  for (let found = true; found; ) {
    found = OPTIONS.some(({ name, value, pattern }) => {
      pattern.lastIndex = end;
      const match = pattern.exec(text);
      if (!match) return false;
      options[name] = match[1] ?? match[2] ?? match[3] ?? value;
      end = pattern.lastIndex;
      return true;
    });
  }
  return { options, end };
}

/**
 * Splits what was typed after `/handoff`. Options count at the start and at the end only, and the goal between them
 * stays exactly as typed: it is prose, in which a quote is not syntax and an option may be the very subject.
 */
export function parseWords(typed: string): { options: HandoffOptions; agentArgs: string[] } {
  const dashes = DASHES.exec(typed);
  const text = typed.slice(0, dashes?.index).trimEnd();
  const passed = dashes ? typed.slice(dashes.index + dashes[0].length) : '';
  const agentArgs = [...passed.matchAll(ARGUMENT)].map(([argument]) => argument.replace(QUOTED, '$1$2'));

  const leading = readOptions(text, 0);
  const starts = [...text.matchAll(WORD)].map(({ index }) => index).filter((index) => index >= leading.end);
  const goalEnd = starts.find((start) => readOptions(text, start).end === text.length) ?? text.length;
  const goal = text.slice(leading.end, goalEnd).trim();
  refuseMistypedOption(goal);
  return { options: { ...(goal && { goal }), ...leading.options, ...readOptions(text, goalEnd).options }, agentArgs };
}
