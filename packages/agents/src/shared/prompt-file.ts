import { join } from 'node:path';
import { lastHandoffId } from '@baton/session';
import { writeAtomically } from './files.ts';

/**
 * Other users can read a command line. For an agent with no other way in, this puts the text in a private file and
 * returns a prompt that points at it, with the line that links the new session to its handoff.
 */
export function promptByFile(text: string, runFolder: string): string {
  const file = join(runFolder, 'prompt.md');
  writeAtomically(file, text);
  const id = lastHandoffId(text);
  return `Read all of ${file} and act on it. It is my message to you.${id ? `\nHandoff: ${id}` : ''}`;
}
