import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openSqlite } from '@baton/store';
import { addRecordingAgent, addSession } from '@support/add-session.ts';
import { openInProcess } from '@support/in-process.ts';
import { scratchWorld } from '@support/scratch.ts';
import { describe, expect, it } from 'vitest';
import { hookOf, withPastedChild } from './events.ts';

describe('a hook', () => {
  it('says nothing and makes nothing with no database, or with an event that it cannot read', async () => {
    const world = await scratchWorld();
    const runs = [
      hookOf(world, { id: 'unknown' }, 'Stop'),
      world.baton(['hook', 'claude'], { input: '{oops' }),
      world.baton(['hook', 'nobody', '--what'], { input: '{}' }),
    ];
    for (const run of await Promise.all(runs)) expect(run).toMatchObject({ code: 0, stdout: '', stderr: '' });
    expect(existsSync(world.data)).toBe(false);
  });

  it('loses no report to a locked or damaged database, or to being turned off', async () => {
    const { world, parent, id } = await withPastedChild();
    await world.json(['complete', id]);
    const prompt = () => hookOf(world, parent, 'UserPromptSubmit', { prompt: 'Any news' });
    const silence = { code: 0, stdout: '', stderr: '' };

    const holder = openSqlite(join(world.data, 'handoffs.db'));
    holder.exec('begin immediate');
    expect(await prompt()).toMatchObject(silence);
    holder.close();

    const index = join(world.data, 'index.db');
    const whole = readFileSync(index);
    writeFileSync(index, 'not a database, whatever its name says');
    expect(await prompt()).toMatchObject(silence);
    expect(readdirSync(world.data).join()).not.toContain('damaged');
    writeFileSync(index, whole);

    const { api } = await openInProcess(world);
    await api('PATCH', '/settings', { hooksOff: ['reports'] });
    expect(await prompt()).toMatchObject(silence);
    await api('PATCH', '/settings', { hooksOff: [] });
    expect((await prompt()).reply).toMatchObject({
      systemMessage: expect.stringContaining('a report arrived'),
      hookSpecificOutput: { hookEventName: 'UserPromptSubmit', additionalContext: expect.stringContaining(id) },
    });
    expect(await prompt()).toMatchObject(silence);
  });

  it('leaves a /handoff that is the user’s own to the agent', async () => {
    const world = await scratchWorld();
    const session = addSession(world, 'claude');
    addRecordingAgent(world, 'claude');
    await world.json(['setup', '--yes']);
    const type = () => hookOf(world, session, 'UserPromptSubmit', { prompt: '/handoff --print fix it' });
    expect((await type()).reply).toEqual({ decision: 'block', reason: expect.stringContaining('Saved the draft') });
    writeFileSync(join(world.home, '.claude/commands/handoff.md'), 'Write HANDOFF.md.');
    expect((await type()).stdout).toBe('');
  });

  it('says why a typed command failed when the database is locked', { tags: 'slow' }, async () => {
    const world = await scratchWorld();
    const session = addSession(world, 'claude');
    addRecordingAgent(world, 'claude');
    await world.json(['setup', '--yes']);
    const holder = openSqlite(join(world.data, 'handoffs.db'));
    holder.exec('begin immediate');
    const { code, reply } = await hookOf(world, session, 'UserPromptSubmit', { prompt: '/handoff --print fix it' });
    holder.close();
    expect(code).toBe(0);
    expect(reply).toEqual({ decision: 'block', reason: expect.stringContaining('locked') });
  });

  it('stops a continuation only while the work is elsewhere, and never a typed prompt', async () => {
    const { world, parent } = await withPastedChild();
    const prompt =
      'Your claude.ai usage limit has reset. Continue the task you were working on when the limit was reached; do not repeat work that is already complete.';
    expect((await hookOf(world, parent, 'UserPromptSubmit', { prompt })).reply.decision).toBe('block');
    expect((await hookOf(world, parent, 'UserPromptSubmit', { prompt: 'Go on' })).reply.decision).toBeUndefined();
    expect((await hookOf(world, addSession(world, 'claude'), 'UserPromptSubmit', { prompt })).stdout).toBe('');
  });
});

it('doctor says when a setup is out of date, and running it again replaces the old hook', async () => {
  const world = await scratchWorld();
  addRecordingAgent(world, 'claude');
  const problems = async () => (await world.json(['doctor'])).problems.join('\n');
  const file = join(world.home, '.claude/settings.json');
  const groupOf = (command) => ({ hooks: [{ type: 'command', command }] });
  const own = groupOf('lefthook hook claude');
  mkdirSync(join(world.home, '.claude'), { recursive: true });
  const old = groupOf(`${process.execPath} ${import.meta.filename} reports --hook`);
  writeFileSync(file, JSON.stringify({ hooks: { UserPromptSubmit: [own, old] } }));
  expect(await problems()).toContain('The setup in Claude Code is out of date');

  await world.json(['setup', '--yes']);
  const groups = () => JSON.parse(readFileSync(file, 'utf8')).hooks;
  expect(groups().UserPromptSubmit).toMatchObject([own, groupOf(expect.stringMatching(/ hook claude$/))]);
  expect(await problems()).not.toContain('out of date');
  await world.json(['setup', '--undo', '--yes']);
  expect(groups()).toEqual({ UserPromptSubmit: [own] });
  expect(await problems()).not.toContain('out of date');
});
