import { delimiter, isAbsolute, join } from 'node:path';
import type { Argv } from '@baton/agents';
import { shellLine } from '@baton/session';
import type { Config } from '../config.ts';
import { writePrivate } from '../system/files.ts';
import { isFile } from '../system/paths.ts';

const launcherFolder = ({ dataFolder }: Config): string => join(dataFolder, 'bin');

/**
 * Homebrew and version managers keep Node, and with it sometimes Baton, in a folder that an upgrade deletes. So the
 * script looks for what has gone: where `node` was when it was written, since a desktop app has a bare PATH, then on PATH.
 */
function shellScript({ self: [node, entry = ''], env }: Config): string {
  const nodeFolders = (env.PATH ?? '')
    .split(delimiter)
    .filter((each) => isAbsolute(each) && isFile(join(each, 'node')));
  return `#!/bin/sh
node=${shellLine([node])} entry=${shellLine([entry])}
[ -x "$node" ] && [ -f "$entry" ] && exec "$node" "$entry" "$@"
set -f; IFS=:
for folder in ${shellLine([...new Set(nodeFolders)])} $PATH; do
  case $folder in /*) ;; *) continue ;; esac
  [ -f "$entry" ] && [ -x "$folder/node" ] && exec "$folder/node" "$entry" "$@"
  [ ! -f "$entry" ] && [ -x "$folder/baton" ] && [ ! "$folder/baton" -ef "$0" ] && exec "$folder/baton" "$@"
done
echo 'Baton or Node is gone. Install it again, then run: baton doctor' >&2
exit 127
`;
}

/** Writes a `baton` that runs this Baton, however it was started. Returns its folder. */
export function writeLauncher(config: Config): string {
  const folder = launcherFolder(config);
  if (process.platform === 'win32') {
    writePrivate(join(folder, 'baton.cmd'), `@${config.self.map((part) => `"${part}"`).join(' ')} %*\r\n`);
  } else writePrivate(join(folder, 'baton'), shellScript(config), 0o700);
  return folder;
}

/** The command to put in another program's configuration. On Windows, Node stays put and a script needs a shell. */
export const lastingCommand = (config: Config): Argv =>
  process.platform === 'win32' ? config.self : [join(launcherFolder(config), 'baton')];
