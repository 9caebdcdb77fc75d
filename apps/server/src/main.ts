import { runCli } from './cli/run.ts';
import { readConfig } from './config.ts';

await runCli(readConfig(import.meta.dirname), process.argv.slice(2));
