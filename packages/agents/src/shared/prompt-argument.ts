import type { CommandRequest } from '../agent.ts';
import { START_PROMPT } from './own-messages.ts';
import { promptByFile } from './prompt-file.ts';

/**
 * For an agent that takes a prompt only as an argument, and attaches the file of any `@name` in it. Only Baton's own
 * words go there. Other text goes in a file, which must outlast the run, since the session holds only its path.
 */
export function promptArgument({ opening, readableFolder, runFolder }: CommandRequest): string | undefined {
  if (opening.kind === 'fork' || !opening.prompt) return undefined;
  return opening.prompt === START_PROMPT ? START_PROMPT : promptByFile(opening.prompt, readableFolder ?? runFolder);
}
