import { join } from 'node:path';
import type { Address } from '@baton/contract';
import type { Config } from '../config.ts';
import { writePrivate } from '../system/files.ts';

/** Opens a page through a private file, because other users can read a browser's command line. Returns that file. */
export async function openPage(config: Config, address: Address, path = '/'): Promise<string> {
  const file = writeRedirect(config, address, path);
  const { default: open } = await import('open');
  // On a machine with no browser the link is printed anyway.
  await open(file).then(
    (opener) => opener.on('error', () => {}),
    () => {},
  );
  return file;
}

export function writeRedirect(config: Config, { url, token }: Address, path = '/'): string {
  const file = join(config.dataFolder, 'open.html');
  const link = `${url}${path}#token=${token}`;
  writePrivate(
    file,
    `<!doctype html><meta http-equiv="refresh" content="0;url=${link}"><a href="${link}">Open Baton</a>\n`,
  );
  return file;
}
