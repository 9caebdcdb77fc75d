import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { BatonError } from '@baton/session';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Config } from '../config.ts';
import { expandPath, isFile } from '../system/paths.ts';

/** A file as an editor or a shell saved it, or standard input for `-`. */
export async function readText({ cwd, home }: Config, name: string): Promise<string> {
  if (name === '-') return legacyHookDecode(await buffer(process.stdin));
  const file = expandPath(name, cwd, home);
  if (!isFile(file)) throw new BatonError('file_not_found', `${file} is not a file.`, 'Check the path.');
  return legacyHookDecode(readFileSync(file));
}
