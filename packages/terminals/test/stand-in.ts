import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@support/scratch.ts';
import { openInTerminal } from '../src/index.ts';

export const ARGV = ['/opt/my node', 'baton.js', 'launch', 'h_1', '--home', '/data;1'];

/** Programs that cannot run here are replaced by one that records its arguments, then runs `script`. */
export function standIn(programs, { platform = 'linux', env = {}, script = '' } = {}) {
  const folder = scratchFolder();
  const log = join(folder, 'calls');
  const source = `#!/bin/sh\nprintf '%s\\0' "$@" >> '${log}'; printf '\\1' >> '${log}'\n${script}`;
  for (const program of programs) writeFileSync(join(folder, program), source, { mode: 0o755 });
  const host = { env: { PATH: folder, DISPLAY: 'stand-in', ...env }, platform };
  return {
    cwd: folder,
    host,
    open: (request) =>
      openInTerminal({ argv: ARGV, cwd: folder, title: 'T', background: false, keepOpen: false, ...request }, host),
    calls: () =>
      readFileSync(log, 'utf8')
        .split('\x01')
        .slice(0, -1)
        .map((call) => call.split('\0').slice(0, -1)),
  };
}
