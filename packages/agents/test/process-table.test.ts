import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lacksProgram } from '@support/needs.ts';
import { scratchFolder } from '@support/scratch.ts';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openSessions } from '../src/codex/open-sessions.ts';
import { procTable, toolTable } from '../src/shared/process-table.ts';

const [OPEN, CLOSED] = ['1', '2'].map((digit) => `0199aaaa-bbbb-7ccc-8ddd-${digit.repeat(12)}`);

async function start(script, options) {
  const child = spawn('/bin/sh', ['-c', `${script}; echo ready; read line`], options);
  onTestFinished(() => void child.kill());
  await once(child.stdout, 'data');
  return child;
}

describe.skipIf(lacksProgram('lsof') || lacksProgram('flock')).each([
  ['/proc', procTable],
  ['ps and lsof, as on macOS,', toolTable],
])('%s', (_, table) => {
  test("tell a process's parent, age, command, folder and variables", async () => {
    const cwd = join(scratchFolder(), 'my café');
    mkdirSync(cwd);
    const { pid } = await start(':', { cwd, env: { TMUX: '/tmp/a b,1,0', TMUX_PANE: '%1' } });
    const found = table.list().find((each) => each.pid === pid);
    expect(found).toMatchObject({ parent: process.pid, argv: expect.arrayContaining(['/bin/sh', '-c']) });
    expect(Math.abs(found.startedAt - Date.now())).toBeLessThan(60_000);
    expect(table.folderOf(pid)).toBe(cwd);
    expect(table.environmentOf(pid)).toMatchObject({ TMUX: '/tmp/a b,1,0', TMUX_PANE: '%1' });
  });

  test('tell an open Codex session from the lock file that a closed one left', async () => {
    const [real, home] = [join(scratchFolder(), 'my café'), join(scratchFolder(), 'link')];
    const cwd = join(real, 'thread-writer-locks');
    mkdirSync(cwd, { recursive: true });
    symlinkSync(real, home);
    writeFileSync(join(cwd, `${CLOSED}.lock`), '');
    const codex = await start(`exec flock --no-fork ${OPEN}.lock sh -c 'echo ready; read line'`, { cwd });
    expect(openSessions(home, table)).toEqual([{ id: OPEN, pid: codex.pid }]);
    codex.kill();
    await expect.poll(() => openSessions(home, table), { timeout: 10_000 }).toEqual([]);
  });
});
