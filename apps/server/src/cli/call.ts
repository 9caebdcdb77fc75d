import type { Config } from '../config.ts';
import type { Output } from './output.ts';

/** One run of a command. */
export interface Call<Options = object> {
  config: Config;
  args: (string | undefined)[];
  /** The words of a last argument that takes several, which `args` has as one text. */
  rest: string[];
  options: Options;
  /** What followed `--`, for the commands that pass it on to an agent. */
  agentArgs: string[];
  out: Output;
}

/** A command's file exports this. It returns the exit code, if that is not 0. */
export type Run<Options> = (call: Call<Options>) => Promise<number | undefined> | Promise<void>;
