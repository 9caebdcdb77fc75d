import { readConfig } from './config.ts';

const config = readConfig(import.meta.dirname);
const args = process.argv.slice(2);

// A hook goes past the command line, which takes time to load and whose exit code 2 would block the user's prompt.
if (args[0] === 'hook') await (await import('./hooks/run-hook.ts')).runHook(config, args.slice(1));
else await (await import('./cli/run.ts')).runCli(config, args);
