import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { scratchFolder } from '@support/scratch.ts';
import { expect, onTestFinished, test } from 'vitest';
import { createAgents, findProgram } from '../src/index.ts';

const host = { env: {}, home: '/nowhere' };
const agents = createAgents(host);

test.each(['claude', 'codex', 'gemini'])('%s keeps a hook that the user put beside Baton’s', (name) => {
  const edits = agents.find((agent) => agent.name === name).setup(['/bin/node', '/lib/baton.js']);
  const edit = edits.find(({ purpose }) => /hook/.test(purpose));
  const settings = JSON.parse(edit.add(undefined));
  Object.values(settings.hooks)[0][0].hooks.push({ type: 'command', command: 'my-own-hook' });

  expect(edit.add(JSON.stringify(settings))).toContain('my-own-hook');
  expect(edit.remove(JSON.stringify(settings))).toContain('my-own-hook');
  expect(edit.remove(edit.add(undefined))).toBeUndefined();
});

test('a program in a relative folder of PATH is named by its absolute path', () => {
  const folder = mkdtempSync(join(tmpdir(), 'baton-path-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [agent] = agents;
  writeFileSync(join(folder, agent.name), '', { mode: 0o755 });

  expect(findProgram(agent, { ...host, env: { PATH: relative('.', folder) } })).toBe(join(folder, agent.name));
});

test.each(agents.map((agent) => [agent.name, agent]))(
  '%s gets neither prompt nor title on its command line',
  (_name, agent) => {
    const opening = { kind: 'new', title: 'A private goal', prompt: '# A private brief' };
    const request = { opening, cwd: '/work', runFolder: scratchFolder(), extraArgs: [] };
    const { args } = agent.command(request, { help: '--session-id --name --settings --prompt-interactive' });
    expect(args.join(' ')).not.toContain('A private');
  },
);
