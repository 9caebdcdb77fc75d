import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addRecordingAgent, addSession } from '@support/add-session.ts';
import { scratchWorld } from '@support/scratch.ts';
import { describe, expect, it } from 'vitest';

const MINE = '- Leave the billing webhooks alone.';

async function setUp(script) {
  const world = await scratchWorld();
  const session = addSession(world, 'claude', script);
  const starts = addRecordingAgent(world, 'claude');
  const server = await world.serve();
  let draft = await server.api('POST', '/handoffs', { session: session.id });
  const path = `/handoffs/${draft.id}`;
  async function edit(change) {
    draft = await server.api('PATCH', path, { version: draft.version, edit: change });
    return draft;
  }
  const codeOf = async (...call) => (await (await server.request(...call)).json()).error?.code;
  const typeLine = () =>
    edit({ kind: 'text', text: draft.brief.replace('## Constraints\n', `## Constraints\n${MINE}\n`) });
  return { world, session, starts, server, first: draft, path, edit, typeLine, codeOf };
}

describe('a draft', () => {
  it('keeps a typed line through every refit, and sends exactly what was reviewed', async () => {
    const { server, starts, path, edit, typeLine } = await setUp();
    await typeLine();
    await edit({ kind: 'shape', goal: 'Fix the rounding', budget: 500 });
    await edit({ kind: 'refit' });
    const { brief, version } = await edit({ kind: 'add-message', n: 4 });
    expect(brief).toContain(MINE);

    await server.api('POST', `${path}/launch`, { version });
    await expect.poll(starts).toHaveLength(1);
    expect(starts()[0].args.at(-1)).toBe(brief);

    const copy = await server.api('POST', `${path}/copy`);
    expect(copy).toMatchObject({ status: 'draft', brief: expect.stringContaining(`Handoff: ${copy.id}`) });
    expect(copy.brief).toContain(MINE);
  });

  it('has its files follow its edits, for a brief that is copied', async () => {
    const { world, first, typeLine } = await setUp();
    const { brief } = await typeLine();
    await expect.poll(() => readFileSync(join(world.data, 'handoffs', first.id, 'brief.md'), 'utf8')).toBe(brief);
  });

  it('refuses a save or a launch that is based on an old version', async () => {
    const { server, first, path, typeLine, codeOf } = await setUp();
    const { brief } = await typeLine();
    expect(await codeOf('PATCH', path, { version: first.version, edit: { kind: 'text', text: 'The other tab' } })).toBe(
      'stale_version',
    );
    expect(await codeOf('POST', `${path}/launch`, { version: first.version })).toBe('stale_version');
    expect((await server.api('GET', path)).brief).toBe(brief);
  });

  it('is saved but not launched while it is over its budget, and an earlier version can be restored', async () => {
    const { server, first, path, edit, codeOf } = await setUp();
    const { version, checks } = await edit({ kind: 'text', text: `${first.brief}\n${'tide '.repeat(11_000)}` });
    expect(checks).toContainEqual(expect.objectContaining({ code: 'budget', level: 'block' }));
    expect(await codeOf('POST', `${path}/launch`, { version })).toBe('over_budget');

    const { versions } = await server.api('GET', `${path}/versions`);
    expect(versions.map(({ label }) => label)).toEqual(['Edited', 'First draft']);
    expect((await edit({ kind: 'restore', version: versions[1].version })).brief).toBe(first.brief);
  });

  it('notes what has changed since the session', async () => {
    const { world, session, server, path, edit } = await setUp({ branch: 'units' });
    world.git('init', '-qb', 'main');
    mkdirSync(join(world.cwd, 'src'));
    writeFileSync(join(world.cwd, 'src/tide.js'), 'changed by hand');
    session.append([{ user: 'Also mind the barometer' }]);
    const notes = async () =>
      (await server.api('GET', path)).checks.filter(({ level }) => level === 'note').map(({ code }) => code);
    await expect.poll(notes).toEqual(['branch', 'files-changed', 'source-moved-on']);

    expect((await edit({ kind: 'refit' })).brief).toContain('barometer');
    await edit({ kind: 'add-note', text: 'See src/tide.js' });
    expect(await notes()).toEqual(['branch', 'files-changed']);
  });

  it('writes a standing rule only as the diff that was accepted', async () => {
    const rule = [{ user: 'Always use pnpm in this repo.' }, { assistant: 'Noted.' }];
    const { world, server, first, path, codeOf } = await setUp({
      beats: [...rule, { user: 'Add a lint script' }, { assistant: 'Added.' }, ...rule],
    });
    const rulePath = `${path}/rules/${encodeURIComponent(first.rules[0].itemId)}`;
    const file = join(world.cwd, 'CLAUDE.md');
    const outdated = await server.api('GET', rulePath);
    writeFileSync(file, '# Marées\n', 'latin1');
    expect(await codeOf('GET', rulePath)).toBe('not_utf8');
    writeFileSync(file, '# Tides\n');
    expect(await codeOf('POST', rulePath, outdated)).toBe('stale_diff');
    expect(readFileSync(file, 'utf8')).toBe('# Tides\n');

    const { brief } = await server.api('POST', rulePath, await server.api('GET', rulePath));
    expect(readFileSync(file, 'utf8')).toMatch(/^# Tides\n[\s\S]*Always use pnpm/);
    expect(brief).not.toContain('## Constraints');
  });

  it('is made although an instructions file cannot be read', async () => {
    const { world, session, server } = await setUp();
    symlinkSync('CLAUDE.md', join(world.cwd, 'CLAUDE.md'));
    expect((await server.api('POST', '/handoffs', { session: session.id })).brief).toContain('## Your task');
  });

  it('is linked to the session that it was pasted into', async () => {
    const { world, session, server, first } = await setUp();
    const pasted = addSession(world, 'pi', {
      beats: [{ user: `Here is where we were:\n\n${first.brief}` }, { assistant: 'On it.' }],
    });
    await world.json(['index']);
    const { session: child, lineage } = await server.api('GET', `/sessions/${pasted.id}`);
    expect(child).toMatchObject({ parentId: session.id, parentKind: 'handoff' });
    expect(lineage).toMatchObject([{ session: { id: session.id, handedOff: true } }, { briefTokens: first.tokens }]);
  });
});
