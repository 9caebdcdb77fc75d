import { join } from 'node:path';
import { writeAtomically } from '../shared/files.ts';
import { pointerTo } from '../shared/prompt-file.ts';

/** Gemini CLI cuts an attached text file at this many lines, and each line at this many characters. */
const MAX_ATTACHED = 2000;

const ATTACHED_FILE = /^\s*Content from @[^\n]*:\n$/;

/** A prompt that attaches `text` from a file in `folder`, which must be part of the run's workspace. */
export function promptByAttachment(text: string, folder: string): string {
  const lines = text.split('\n');
  const wouldBeCut = lines.length > MAX_ATTACHED || lines.some((line) => line.length > MAX_ATTACHED);
  // An SVG is the one kind of file that it sends as text and whole.
  const file = join(folder, wouldBeCut ? 'prompt.svg' : 'prompt.md');
  writeAtomically(file, text);
  return pointerTo(`@${file.replace(/[^\p{L}\p{N}/._-]/gu, '\\$&')}`, text);
}

/** The first attached file among the parts of a prompt. */
export const attachedText = (parts: string[]): string | undefined =>
  parts.find((_part, index) => ATTACHED_FILE.test(parts[index - 1] ?? ''));
