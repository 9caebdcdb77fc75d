import { join } from 'node:path';
import { lastHandoffId } from '@baton/session';
import { readText, writeAtomically } from './files.ts';

// Other users can read a command line, so a prompt is put in a private file and the command line only points at it.

const FILE_NAME = 'prompt.md';
const POINTER = /^Read all of (.+) and act on it\. It is my message to you\./;

export const isPointer = (prompt: string): boolean => POINTER.test(prompt);

/** A prompt that points at `text`, with the line that links the new session to its handoff. */
export function pointerTo(place: string, text: string): string {
  const id = lastHandoffId(text);
  return `Read all of ${place} and act on it. It is my message to you.${id ? `\nHandoff: ${id}` : ''}`;
}

export function promptByFile(text: string, folder: string): string {
  const file = join(folder, FILE_NAME);
  writeAtomically(file, text);
  return pointerTo(file, text);
}

/** The brief that a prompt points at. A session can name any path, so only that handoff's own file is read. */
export function briefBehind(prompt: string): string | undefined {
  const file = POINTER.exec(prompt)?.[1];
  const id = file && lastHandoffId(prompt);
  const text = id && file.endsWith(join(id, FILE_NAME)) ? readText(file) : undefined;
  return text && lastHandoffId(text) === id ? text : undefined;
}

/**
 * For an agent whose extensions can rewrite a prompt. `source` is one that swaps `POINTER` for `TEXT`, so the model
 * gets the text itself. Where extensions are turned off, the pointer still leads to it.
 */
export function promptByExtension(text: string, runFolder: string, source: string): { prompt: string; file: string } {
  const prompt = promptByFile(text, runFolder);
  const file = join(runFolder, 'baton-prompt.js');
  const constants = `const POINTER = ${JSON.stringify(prompt)};\nconst TEXT = ${JSON.stringify(text)};\n`;
  writeAtomically(file, constants + source);
  return { prompt, file };
}
