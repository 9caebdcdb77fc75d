import { BatonError, codeOf, hasCode, messageOf, printable, usageError } from '@baton/session';
import { Command, CommanderError } from 'commander';
import type { Config } from '../config.ts';
import { explain } from '../system/explain.ts';
import type { Definition } from './definition.ts';
import { COMMANDS } from './definitions.ts';
import { createOutput } from './output.ts';

const EXIT_FAILURE = 1;
const EXIT_USAGE = 2;

function addCommand(program: Command, definition: Definition, config: Config, agentArgs: string[]): void {
  const command = program.command(definition.usage, { hidden: definition.hidden }).description(definition.summary);
  for (const [flags, description] of definition.options ?? []) command.option(flags, description);
  command
    .option('--json', 'print JSON')
    .addHelpText('after', `\nExample:\n  ${definition.example}`)
    .action(async () => {
      const { run } = await definition.load();
      const options = command.opts();
      const args = command.processedArgs.map((arg) => (Array.isArray(arg) ? arg.join(' ') : arg));
      const rest: string[] = command.processedArgs.find(Array.isArray) ?? [];
      const out = createOutput(options.json === true, config.env);
      process.exitCode = (await run({ config, args, rest, options: options as never, agentArgs, out })) ?? 0;
    });
}

function toFailure(error: unknown, config: Config, commandName: string | undefined): BatonError {
  if (error instanceof CommanderError) {
    const cause = error.message
      .replace(/^error: /, '')
      .replace(/\.$/, '')
      .replaceAll('\n', ' ');
    const help = ['baton', commandName, '--help'].filter(Boolean).join(' ');
    return usageError(`${cause}.`, `See \`${help}\`.`);
  }
  if (hasCode(error, 'folder_missing')) return error.withRemedy('Choose another with --cwd.');
  if (config.env.BATON_DEBUG) console.error(error);
  const remedy = 'This is a fault in Baton. Set BATON_DEBUG=1 to see where.';
  return explain(error, config.dataFolder) ?? new BatonError('internal', `${messageOf(error)}.`, remedy);
}

export async function runCli(config: Config, typed: string[]): Promise<void> {
  // A reader that has seen enough, such as `head`, closes the pipe.
  process.stdout.on('error', (error) => process.exit(codeOf(error) === 'EPIPE' ? 0 : EXIT_FAILURE));

  const isBare = typed[0] === undefined || (typed[0].startsWith('-') && !/^(-h|--help|-V|--version)$/.test(typed[0]));
  const argv = isBare ? ['serve', ...typed] : typed;
  const called = COMMANDS.find(({ usage }) => usage.split(' ')[0] === argv[0]);
  const dashes = argv.includes('--') ? argv.indexOf('--') : argv.length;
  const ownArgs = called?.passesArgs ? argv.slice(0, dashes) : argv;

  const program = new Command('baton')
    .description('Hand a coding-agent session to the next agent. With no command, opens the dashboard.')
    .version(config.version)
    .enablePositionalOptions()
    .addHelpText('after', '\nExample:\n  baton handoff last --to codex --goal "Fix the flaky test"')
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  for (const definition of COMMANDS) addCommand(program, definition, config, argv.slice(ownArgs.length + 1));

  try {
    await program.parseAsync(ownArgs, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return;
    const { kind, code, message } = toFailure(error, config, called && argv[0]);
    if (argv.slice(0, dashes).includes('--json')) console.log(JSON.stringify({ error: { code, message } }));
    else console.error(`baton: ${printable(message)}`);
    process.exitCode = kind === 'usage' ? EXIT_USAGE : EXIT_FAILURE;
  }
}
