import { Option } from 'commander';
import { HANDOFF_FLAGS } from './flags.ts';
import type { HandoffOptions } from './handoff-request.ts';

const WORD = /\S+/g;
/** A value, in quotes if it has spaces. */
const VALUE = String.raw`(?:"([^"]*)"|'([^']*)'|(?!--)(\S+))(?=\s|$)`;
const QUOTED = /"([^"]*)"|'([^']*)'/g;
const ARGUMENT = /(?:"[^"]*"|'[^']*'|\S)+/g;
const DASHES = /(?:^|\s)--\s+(?=-)/;

const OPTIONS = HANDOFF_FLAGS.map(([syntax]) => new Option(syntax)).map((option) => ({
  name: option.attributeName(),
  pattern: new RegExp(`\\s*${option.long}${option.required ? `(?:=|\\s+)${VALUE}` : '(?=\\s|$)'}`, 'y'),
}));

/** Reads as many options as stand one after another, and says where they end. */
function readOptions(text: string, start: number): { options: HandoffOptions; end: number } {
  const options: Record<string, string | true> = {};
  let end = start;
  for (let found = true; found; ) {
    found = OPTIONS.some(({ name, pattern }) => {
      pattern.lastIndex = end;
      const match = pattern.exec(text);
      if (!match) return false;
      options[name] = match[1] ?? match[2] ?? match[3] ?? true;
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
  return { options: { ...(goal && { goal }), ...leading.options, ...readOptions(text, goalEnd).options }, agentArgs };
}
