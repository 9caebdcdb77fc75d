import { statSync } from 'node:fs';
import { BatonError } from '@baton/session';

/** Terminals do not fail on a missing folder: they quietly start somewhere else. */
export function requireFolder(folder: string): void {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return;
  throw new BatonError('folder_missing', `The folder ${folder} does not exist.`, 'Choose another.');
}
