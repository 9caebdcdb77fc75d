import type { Flag } from '../handoffs/request/flags.ts';
import type { Run } from './call.ts';

/** What `--help` needs. A command's code is loaded only when it runs, so that the CLI starts fast. */
export interface Definition {
  usage: string;
  summary: string;
  example: string;
  options?: Flag[];
  /** What follows `--` goes to the agent. */
  passesArgs?: true;
  /** It is run by other programs, and left out of the list. */
  hidden?: true;
  load(): Promise<{ run: Run<never> }>;
}
