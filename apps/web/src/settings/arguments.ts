import { quote, split } from 'shlex';

export function parseArguments(text: string): string[] {
  try {
    return split(text);
  } catch {
    throw new Error('A quote or a backslash is left open. Close it to save the arguments.');
  }
}

/** Braces mean nothing where no shell is involved, so `{file}` needs no quotes. */
export const formatArguments = (args: string[]): string =>
  args.map((arg) => (/^[\w{}=./:@-]+$/.test(arg) ? arg : quote(arg))).join(' ');
