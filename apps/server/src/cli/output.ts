import { styleText } from 'node:util';
import { printable } from '@baton/session';

export type Style = 'bold' | 'dim' | 'yellow' | 'green' | 'red';

/** Results go to stdout. Progress and warnings go to stderr, so that a pipe gets only the result. */
export interface Output {
  json: boolean;
  /** Whether a person can be asked something. */
  interactive: boolean;
  /** Prints `value` under `--json`, and otherwise what `describe` makes of it. */
  result(value: object, describe: () => string): void;
  note(text: string): void;
  warn(text: string): void;
  /** Text that is safe to print, styled if stdout is a terminal. */
  paint(text: string, style?: Style): string;
}

export function createOutput(json: boolean, env: NodeJS.ProcessEnv): Output {
  const { stdin, stdout, stderr } = process;
  const colours = stdout.isTTY && !env.NO_COLOR && env.TERM !== 'dumb';
  return {
    json,
    interactive: Boolean(stdin.isTTY && stdout.isTTY) && !json,
    result(value, describe) {
      const text = json ? JSON.stringify(value) : describe();
      if (text !== '') stdout.write(text.endsWith('\n') ? text : `${text}\n`);
    },
    note: (text) => void stderr.write(`${printable(text)}\n`),
    warn: (text) => void stderr.write(`Warning: ${printable(text)}\n`),
    paint: (text, style) =>
      style && colours ? styleText(style, printable(text), { validateStream: false }) : printable(text),
  };
}
