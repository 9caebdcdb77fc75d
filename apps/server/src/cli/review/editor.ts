import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { Env } from '@baton/agents';
import { BatonError } from '@baton/session';
import { writePrivate } from '../../system/files.ts';

/** Lets the user edit `text` in `file`, and returns the result. */
export function editInEditor(text: string, file: string, env: Env): string {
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
