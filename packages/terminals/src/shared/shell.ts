import { shellLine } from '@baton/session';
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

/**
 * Runs the command line in `$*` with what the user's profile and rc files export. It travels in a variable, since shells
 * differ in their quoting. Those files get no input, so one that ends in `exec tmux` or `exec fish` comes back at once;
 * the signal tells whether the shell got as far as the command, which otherwise runs without it.
 */
const THROUGH_LOGIN_SHELL = [
  'trap : INT QUIT',
  'trap exit USR1',
  'case $SHELL in *csh) flags= ;; *) flags="-l -i" ;; esac',
  `run='exec /bin/sh -c '\\''eval "$BATON_START"'\\'`,
  `BATON_START="kill -USR1 $$; unset BATON_START; exec $* <&1" "\${SHELL:-/bin/sh}" $flags -c "$run" </dev/null`,
  'eval "exec $*"',
].join('; ');

/** Words that need no quoting may be appended. */
export const throughLoginShell = (argv: Argv): Argv => ['/bin/sh', '-c', THROUGH_LOGIN_SHELL, 'baton', shellLine(argv)];

const quotePlainly = (word: string): string => `'${word.replace(/['\\]|\$(?=\$)/g, (special) => `'\\${special}'`)}'`;

/**
 * A command line that reads the same in `sh`, in fish and in iTerm2's own parser. The last two take a backslash for an
 * escape even inside single quotes, and iTerm2 takes `$$` for the start of a question to the user.
 */
export const portableLine = (argv: Argv): string =>
  argv.map((word) => (/^[\w:./-]+$/.test(word) ? word : quotePlainly(word))).join(' ');
