import type { Opening } from '../agent.ts';
import { START_PROMPT } from './own-messages.ts';
import { promptByFile } from './prompt-file.ts';

/**
 * For an agent that attaches the file of any `@name` in its argument. Only Baton's own words go there; other text, such
 * as a report, goes in a file, and the agent must be allowed to read `folder`.
 */
export function promptArgument(opening: Opening, runFolder: string): { prompt?: string; folder?: string } {
  if (opening.kind === 'fork' || !opening.prompt) return {};
  if (opening.prompt === START_PROMPT) return { prompt: START_PROMPT };
  return { prompt: promptByFile(opening.prompt, runFolder), folder: runFolder };
}
