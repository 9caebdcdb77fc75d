/** @module-tag slow */
import { readFileSync } from 'node:fs';
import { addRecordingAgent, addSession } from '@support/add-session.ts';
import { scratchWorld } from '@support/scratch.ts';
import { buildCursor } from '@support/sessions/cursor.ts';
import { describe, expect, it } from 'vitest';

const PRINT_THE_FILE = `console.log(require('node:fs').readFileSync(/\\/.*prompt\\.md/.exec(args[0])[0], 'utf8'));`;

describe('an agent that can only be read and started', () => {
  it('gets the brief in a file, and its session is linked to the source and hands that brief on', async () => {
    const world = await scratchWorld();
    const source = addSession(world, 'claude');
    const starts = addRecordingAgent(world, 'cursor-agent', PRINT_THE_FILE);
    const { id, brief } = await world.json(['handoff', source.id, '--to', 'cursor', '--yes']);
    expect((await world.baton(['launch', id])).stdout).toContain(brief);
    const [prompt] = starts()[0].args;
    expect(prompt).not.toContain('public API');

    const child = buildCursor(world.home, {
      id: 'c',
      cwd: world.cwd,
      startedAt: Date.now(),
      beats: [{ user: prompt }],
    });
    const before = readFileSync(child.file);
    expect((await world.json(['handoffs', id])).handoffs[0].child).toMatchObject({ id: 'c', parentId: source.id });
    const { brief: next } = await world.json(['handoff', 'cursor:c', '--print']);
    expect(next).toContain('- Never change the public API.');
    expect(next).not.toContain('prompt.md');
    const resumed = await world.json(['resume', 'cursor:c']);
    expect((await world.json(['handoffs', resumed.id])).handoffs[0]).toMatchObject({ kind: 'handoff', mode: 'brief' });
    expect(readFileSync(child.file)).toEqual(before);
  });

  it('has no command called passed or failed in its brief, since it records no results', async () => {
    const world = await scratchWorld();
    const beats = [
      { user: 'Fix the feet conversion' },
      { edit: 'tide.js', before: '3.2', after: '3.28' },
      { run: 'npm test' },
      { run: 'npm publish' },
    ];
    buildCursor(world.home, { id: 'c', cwd: world.cwd, startedAt: Date.now(), beats });
    const { brief } = await world.json(['handoff', 'cursor:c', '--to', 'claude', '--print']);
    expect(brief).toMatch(/`npm test`.*not recorded/);
    expect(brief).not.toMatch(/\b(?:passe[sd]|failed)\b/);
  });

  it('is offered neither the transcript mode nor as a model', async () => {
    const world = await scratchWorld();
    const source = addSession(world, 'claude');
    const refused = await world.baton(['handoff', source.id, '--to', 'cursor', '--mode', 'transcript', '--print']);
    expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining('only with a brief') });

    const { api } = await world.serve();
    const { id, version } = await api('POST', '/handoffs', { session: source.id, mode: 'transcript' });
    const changed = await api('PATCH', `/handoffs/${id}`, { version, edit: { kind: 'target', agent: 'cursor' } });
    expect(changed).toMatchObject({ mode: 'brief', target: { agent: 'cursor' } });
    expect((await api('GET', '/model')).providers.map(({ name }) => name)).not.toContain('cursor');
  });
});

it('a report that an agent is only pointed at outlasts the run, and the pointer is not the user’s', async () => {
  const world = await scratchWorld();
  const parent = addSession(world, 'qwen');
  const starts = addRecordingAgent(world, 'qwen');
  const { id, brief } = await world.json(['handoff', parent.id, '--print']);
  addSession(world, 'pi', { startedAt: Date.now(), beats: [{ user: brief }, { assistant: 'The cap is 8 now.' }] });
  await world.json(['complete', id]);
  await world.baton(['launch', (await world.json(['resume', parent.id])).id]);

  const [, pointer, file] = /--prompt-interactive=(.+? (\/\S+prompt\.md) .+)/.exec(starts()[0].args.join('\n'));
  expect(readFileSync(file, 'utf8')).toContain('The cap is 8 now.');
  parent.append([{ user: pointer }]);
  expect((await world.json(['show', parent.id])).messages.at(-1)).toMatchObject({ kind: 'notice', text: pointer });
});
