import { isAbsolute, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Agent, findProgram, TEXT_SOURCE } from '@baton/agents';
import type { OwnCommand } from '@baton/contract';
import { BatonError, type Reader, shellLine } from '@baton/session';
import type { Baton } from '../baton.ts';
import { expandPath } from '../system/paths.ts';

const FILE = '{file}';
const NAME = /^[a-z0-9][\w-]{0,31}$/i;
/** What `--to` takes besides a name. */
const NEXT = 'next';
const SHELL_SYNTAX = /^(?:\|\|?|&&?|;|\d?[<>]{1,2}(?:&\d)?)$|^(?:\$\(|[<>]\{file\})/;

const readsNothing = (agent: string): Reader => ({
  agent,
  roots: () => [],
  watches: () => false,
  locate: () => [],
  parse: () => [],
  resolve: () => ({ history: [], live: [], tail: null }),
  extend: () => undefined,
  expand: () => undefined,
});

/** A command from Settings as an agent that can be started with a brief, and no more. */
export const asAgent = ({ name, argv: [program = '', ...args] }: OwnCommand): Agent => ({
  name,
  program,
  label: name,
  color: '#868e96',
  isOwnCommand: true,
  installCommand: '',
  efforts: [],
  instructionFiles: ['AGENTS.md'],
  attachesPaths: false,
  folderVariables: [],
  sessionVariables: [],
  reader: readsNothing(name),
  // The handoff's own copy of the brief lasts, which matters to an editor that returns at once and reads it later.
  command: ({ readableFolder = '', model, effort, extraArgs }) => ({
    args: [...args.map((arg) => arg.split(FILE).join(join(readableFolder, 'brief.md'))), ...extraArgs],
    warnings: model || effort ? [`${name} is your own command, so it is given no model or effort.`] : [],
  }),
});

export const savedCommands = ({ store }: Pick<Baton, 'store'>): OwnCommand[] =>
  (store.settings.all().commands as OwnCommand[] | undefined) ?? [];

function refuse(problem: string, remedy: string): never {
  throw new BatonError('bad_command', problem, remedy);
}

function checkName({ agents }: Baton, name: string, earlier: OwnCommand[]): void {
  if (!NAME.test(name)) refuse(`"${name}" cannot be a command's name.`, 'Use up to 32 letters, digits, - and _.');
  const taken = [NEXT, TEXT_SOURCE, ...[...agents, ...earlier].map((each) => each.name.toLowerCase())];
  if (taken.includes(name.toLowerCase())) refuse(`The name "${name}" is taken.`, 'Choose another.');
}

function checkArguments({ host }: Baton, command: OwnCommand): void {
  const [program = '', ...args] = command.argv;
  const syntax = command.argv.find((word) => SHELL_SYNTAX.test(word));
  if (syntax) {
    const remedy = `For one, write it as in \`sh -c 'tool < "$0"' ${FILE}\`.`;
    refuse(`No shell runs the command, so \`${syntax}\` would be passed as it is.`, remedy);
  }
  if (command.argv.some((word) => word.includes('\0'))) refuse('An argument holds a null character.', 'Remove it.');
  if (!args.some((arg) => arg.includes(FILE))) {
    refuse(
      `The command has no \`${FILE}\`, so it would not get the brief.`,
      `Write it as in \`aider --read ${FILE}\`.`,
    );
  }
  if (/^\w+=/.test(program)) refuse(`\`${program.split('=')[0]}=…\` is not a program.`, 'Put `env` in front of it.');
  if (/[/\\]/.test(program) && !isAbsolute(program)) {
    refuse(`\`${program}\` would depend on the folder that Baton runs in.`, 'Give its full path.');
  }
  if (!findProgram(asAgent(command), host)) {
    refuse(
      `Baton finds no program \`${shellLine([program])}\` that it can run.`,
      'Check the name, or give its full path.',
    );
  }
}

/** The commands as they are to be saved. One that is saved already may name a program that is missing just now. */
export function checkedCommands(baton: Baton, commands: OwnCommand[]): OwnCommand[] {
  const saved = savedCommands(baton);
  const { home } = baton.config;
  return commands.map(({ name, argv }, position) => {
    const command = { name, argv: argv.map((word) => (word.startsWith('~/') ? expandPath(word, home, home) : word)) };
    checkName(baton, name, commands.slice(0, position));
    if (!saved.some((each) => isDeepStrictEqual(each, command))) checkArguments(baton, command);
    return command;
  });
}
