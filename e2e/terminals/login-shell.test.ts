import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { currentPane, openInTerminal } from '@baton/terminals';
import { findOnPath, lacksProgram } from '@support/needs.ts';
import { describe, expect, it } from 'vitest';
import { createProbe } from './probe.ts';
import { startTmux } from './tmux-server.ts';

const SHELLS = {
  bash: { '.bash_profile': 'export KEY=1; . ~/.bashrc', '.bashrc': 'case $- in *i*) export PROXY=2; cd /;; esac' },
  zsh: { '.zprofile': 'export KEY=1', '.zshrc': 'export PROXY=2; cd /' },
  fish: { '.config/fish/config.fish': 'status is-login; and set -x KEY 1; status is-interactive; and set -x PROXY 2' },
  tcsh: { '.tcshrc': 'setenv KEY 1; setenv PROXY 2\n' },
};

async function openWith(shell, files, request = {}) {
  const probe = createProbe();
  // Otherwise fish spends its first start on making completions from every manual page.
  mkdirSync(join(probe.home, '.local/share/fish/generated_completions'), { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(probe.home, name)), { recursive: true });
    writeFileSync(join(probe.home, name), text);
  }
  const env = { ...probe.env, SHELL: findOnPath(shell) };
  const tmux = startTmux({ env, cwd: probe.home });
  const origin = currentPane({ env: tmux.inside(), platform: 'linux' });
  await openInTerminal({ ...probe.request, terminal: 'tmux', origin, ...request }, { env, platform: 'linux' });
  return { probe, tmux, pane: tmux.panes().at(-1).id };
}

describe.each(Object.keys(SHELLS))('a new pane of a %s user', (shell) => {
  const test = it.skipIf(lacksProgram('tmux') || lacksProgram(shell));

  test('has what the profile exports, and leaves a shell that works', async () => {
    const { probe, tmux, pane } = await openWith(shell, SHELLS[shell]);
    const env = await probe.arrived();
    expect(env).toMatchObject({ KEY: '1', PROXY: '2' });
    expect(env).not.toHaveProperty('BATON_START');
    tmux.type(pane, 'expr 4200 + 42');
    await expect.poll(() => tmux.screen(pane)).toContain('4242');
    tmux.type(pane, 'exit');
    await expect.poll(() => tmux.panes().length).toBe(1);
  });

  test.for([
    ['', SHELLS[shell]],
    [
      'even if the profile starts another shell',
      Object.fromEntries(Object.keys(SHELLS[shell]).map((name) => [name, 'exec /bin/sh\n'])),
    ],
  ])('gives its command the keyboard %s', async ([, files]) => {
    const argv = [
      '/bin/sh',
      '-c',
      'trap "echo interrupted" INT; echo ready; read line; echo "got $line"; sleep 20; sleep 20',
    ];
    const { tmux, pane } = await openWith(shell, files, { argv });
    await expect.poll(() => tmux.screen(pane)).toContain('ready');
    tmux.type(pane, 'keys');
    await expect.poll(() => tmux.screen(pane)).toContain('got keys');
    tmux.press(pane, 'C-c');
    await expect.poll(() => tmux.screen(pane)).toContain('interrupted');
  });
});
