import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { Env } from '@baton/agents';
import { BatonError } from '@baton/session';
import { writePrivate } from '../../system/files.ts';

/** An agent that lends the review its terminal opens a channel to it, and edits the draft in its own editor. */
async function editInCaller(text: string, file: string): Promise<string> {
  process.send?.({ text });
  const [{ text: edited }] = (await once(process, 'message')) as [{ text: string }];
  writePrivate(file, edited);
  return edited.trim() === text.trim() ? text : edited;
}

function editInProgram(text: string, file: string, env: Env): string {
  const windows = process.platform === 'win32';
  const editor = env.VISUAL || env.EDITOR || (windows ? 'notepad' : 'vi');
  writePrivate(file, text);
  // The variable is a command line, such as `code --wait`.
  const { status } = windows
    ? spawnSync(`${editor} "${file}"`, { stdio: 'inherit', env, shell: true })
    : spawnSync('/bin/sh', ['-c', `${editor} "$1"`, editor, file], { stdio: 'inherit', env });
  if (status !== 0) {
    throw new BatonError(
      'editor_failed',
      `The editor (${editor}) exited with code ${status}, so the draft is unchanged.`,
      'Check $EDITOR.',
    );
  }
  const edited = readFileSync(file, 'utf8');
  // Most editors end the last line, which is not an edit.
  return edited === `${text}\n` ? text : edited;
}

/** Lets the user edit `text`, and returns the result, which is also left in `file`. */
export const editInEditor = async (text: string, file: string, env: Env): Promise<string> =>
  process.connected ? editInCaller(text, file) : editInProgram(text, file, env);
