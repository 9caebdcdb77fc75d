import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratchFolder } from '@support/scratch.ts';
import { expect } from 'vitest';

/** Everything that a shell, tmux or kitty might act on. It would create a file called `ran`. */
export const AWKWARD = `it's "a" $(touch ran) \`touch ran\` #(touch ran) #[x] #{pane_id} $HOME ü\nline;`;

const SCRIPT = `
  const { writeFileSync, renameSync } = require('node:fs');
  const [file, ...args] = process.argv.slice(1);
  writeFileSync(file + '.part', JSON.stringify({ cwd: process.cwd(), args, env: process.env }));
  renameSync(file + '.part', file);
  console.log('PROBE');`;

/** A request to open a program that writes down where and how it was started. */
export function createProbe() {
  const home = scratchFolder();
  const cwd = join(home, AWKWARD);
  const file = join(home, 'probe.json');
  mkdirSync(cwd);
  const env = {
    HOME: home,
    PATH: `${dirname(process.execPath)}:/usr/bin:/bin`,
    SHELL: '/bin/sh',
    TERM: 'xterm-256color',
    LANG: 'C.UTF-8',
  };
  return {
    home,
    env,
    request: { argv: [process.execPath, '-e', SCRIPT, file, AWKWARD], cwd, title: 'Probe', background: false },
    /** Waits for it to run, checks its folder and argument, and returns its environment. */
    async arrived() {
      await expect.poll(() => existsSync(file)).toBe(true);
      const seen = JSON.parse(readFileSync(file, 'utf8'));
      expect(seen).toMatchObject({ cwd, args: [AWKWARD] });
      expect([home, cwd].filter((folder) => existsSync(join(folder, 'ran')))).toEqual([]);
      return seen.env;
    },
  };
}
