import type { Argv } from '../terminal.ts';

/** A command line for Windows' Command Prompt. It is meant for paths, which cannot hold a double quote. */
export const cmdLine = (argv: readonly string[]): string =>
  argv.map((word) => (/^[\w:\\./-]+$/.test(word) ? word : `"${word}"`)).join(' ');

/**
 * Runs `argv`, then the script `after`. The arguments are the shell's parameters, so it never parses them. The trap
 * keeps it alive through a Ctrl+C that was meant for the command.
 */
export const followedBy = (argv: Argv, after: string): Argv => [
  '/bin/sh',
  '-c',
  `trap : INT QUIT; "$@"; ${after}`,
  'baton',
  ...argv,
];

/** For terminals that take no folder. */
export const inFolder = (argv: Argv, cwd: string): Argv => ['/bin/sh', '-c', 'cd -- "$0" && exec "$@"', cwd, ...argv];
