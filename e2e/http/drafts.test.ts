import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addRecordingAgent, addSession } from '@support/add-session.ts';
import { openInProcess } from '@support/in-process.ts';
import { scratchWorld } from '@support/scratch.ts';
import { describe, expect, it, onTestFinished, vi } from 'vitest';

const MINE = '- Leave the billing webhooks alone.';

async function setUp(script, options) {
  const world = await scratchWorld();
  const session = addSession(world, 'claude', script);
  const starts = addRecordingAgent(world, 'claude');
  const server = await openInProcess(world);
  let draft = await server.api('POST', '/handoffs', { session: session.id, ...options });
  const path = `/handoffs/${draft.id}`;
  async function edit(change) {
    draft = await server.api('PATCH', path, { version: draft.version, edit: change });
    return draft;
  }
  const codeOf = async (...call) => (await (await server.request(...call)).json()).error?.code;
  const typeLine = () =>
    edit({ kind: 'text', text: draft.brief.replace('## Constraints\n', `## Constraints\n${MINE}\n`) });
  async function handOff() {
    draft = await server.api('POST', '/handoffs', { session: session.id, reuse: true });
    return draft;
  }
  return { handOff, world, session, starts, server, first: draft, path, edit, typeLine, codeOf };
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
    expect(starts()[0].input).toBe(brief);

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
    await server.baton.indexer.catchUp();
    const notes = async () =>
      (await server.api('GET', path)).checks.filter(({ level }) => level === 'note').map(({ code }) => code);
    expect(await notes()).toEqual(['branch', 'files-changed', 'source-moved-on']);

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
    await server.baton.indexer.catchUp();
    const { session: child, lineage } = await server.api('GET', `/sessions/${pasted.id}`);
    expect(child).toMatchObject({ parentId: session.id, parentKind: 'handoff' });
    expect(lineage).toMatchObject([{ session: { id: session.id, handedOff: true } }, { briefTokens: first.tokens }]);
  });
});

describe('the history of a draft', () => {
  async function typing() {
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => void vi.useRealTimers());
    const { server, first, path, edit } = await setUp();
    const type = (line) => edit({ kind: 'text', text: `${first.brief}\n${line}` });
    const versions = async () => (await server.api('GET', `${path}/versions`)).versions.map(({ brief }) => brief);
    return { edit, type, versions };
  }

  it('has one version for a burst of typing', async () => {
    const { type, versions } = await typing();
    for (const line of ['- Leave', '- Leave billing', '- Leave the billing', '- Leave the billing\n- And'])
      await type(line);
    expect(await versions()).toHaveLength(2);
  });

  it.each(['', '- Do touch billing', '- Do not'])('keeps a line that the next save turns into "%s"', async (line) => {
    const { type, versions } = await typing();
    const { brief } = await type('- Do not touch billing');
    await type(line);
    expect(await versions()).toContain(brief);
  });

  it('keeps a goal that the next one replaces', async () => {
    const { edit, versions } = await typing();
    await edit({ kind: 'shape', goal: 'Fix the' });
    const { brief } = await edit({ kind: 'shape', goal: 'Fix the rounding' });
    await edit({ kind: 'shape', goal: 'Write the docs' });
    expect(await versions()).toEqual([expect.stringContaining('Write the docs'), brief, expect.any(String)]);
  });

  it('says that a secret is unmasked when a restore brings it back', async () => {
    const secret = ['ghp', 'Zq81LmXw03NcVb57TyUi92OpAs46DfGh10Jk'].join('_');
    const { first, edit } = await setUp({ beats: [{ user: `Deploy with the token ${secret}` }, { assistant: 'OK.' }] });
    const [{ id: secretId }] = first.secrets;
    const { version } = await edit({ kind: 'secret', secretId, masked: false });
    await edit({ kind: 'secret', secretId, masked: true });
    const { brief, secrets } = await edit({ kind: 'restore', version });
    expect(brief).toContain(secret);
    expect(secrets).toMatchObject([{ masked: false }]);
    expect((await edit({ kind: 'secret', secretId, masked: true })).brief).not.toContain(secret);
  });
});

describe('a draft whose source goes on', () => {
  const STOP = 'Stop. Never publish it.';
  const isBehind = ({ checks }) => checks.some(({ code }) => code === 'source-moved-on');

  it('takes in the new messages when Hand off reopens it, and keeps the edits', async () => {
    const { session, first, typeLine, handOff } = await setUp();
    await typeLine();
    session.append([{ user: STOP }, { assistant: 'I will not.' }]);
    const [reopened, twice] = await Promise.all([handOff(), handOff()]);
    expect(reopened).toMatchObject({ id: first.id, version: twice.version });
    expect(reopened.brief).toContain('Never publish it');
    expect(reopened.brief).toContain(MINE);
    expect(isBehind(reopened)).toBe(false);
  });

  it('says so again when a version from before them is restored', async () => {
    const { session, first, edit, handOff } = await setUp();
    session.append([{ user: STOP }]);
    await handOff();
    expect(isBehind(await edit({ kind: 'restore', version: first.version }))).toBe(true);
    expect((await handOff()).brief).toContain('Never publish it');
  });

  it('does not count the caller’s own /handoff, but does count what follows it', async () => {
    const { session, first, handOff } = await setUp();
    session.append([
      { user: '/handoff codex' },
      { run: 'baton handoff --to codex', output: '' },
      { assistant: 'Done.' },
    ]);
    const reopened = await handOff();
    expect([reopened.version, isBehind(reopened)]).toEqual([first.version, false]);
    session.append([{ user: STOP }]);
    expect((await handOff()).brief).toContain('Never publish it');
  });
});

describe('the budget of a draft', () => {
  it('is kept for each mode', async () => {
    const { edit } = await setUp({}, { budget: 4000 });
    await edit({ kind: 'shape', mode: 'transcript', budget: 50_000 });
    await edit({ kind: 'refit' });
    expect((await edit({ kind: 'shape', mode: 'brief' })).budget).toBe(4000);
    expect((await edit({ kind: 'shape', mode: 'transcript' })).budget).toBe(50_000);
  });

  it('lets a long brief take room from the transcript', async () => {
    const { server, first, path, edit } = await setUp({}, { mode: 'transcript', budget: 25_000 });
    const { version, tokens, checks } = await edit({ kind: 'text', text: `${first.brief}\n${'tide '.repeat(15_000)}` });
    expect(checks).toContainEqual(expect.objectContaining({ code: 'budget', level: 'ok' }));
    expect(tokens + (await server.api('GET', `${path}/transcript`)).tokens).toBeLessThanOrEqual(25_000);
    expect(await server.api('POST', `${path}/launch`, { version })).toMatchObject({ warnings: [] });
  });

  it('blocks an empty draft before Launch is pressed', async () => {
    const { checks } = await (await setUp()).edit({ kind: 'text', text: ' \n' });
    expect(checks).toContainEqual(expect.objectContaining({ code: 'budget', level: 'block' }));
  });
});

it('says where to work for as long as the launch is in a worktree', async () => {
  const NOTE = 'Work only in the folder that you were started in';
  const { world, server, first, edit, typeLine } = await setUp(undefined, { target: { worktree: true } });
  expect(first.brief).toContain(NOTE);
  await typeLine();
  expect((await edit({ kind: 'target', worktree: false })).brief).not.toContain(NOTE);
  const { brief } = await edit({ kind: 'target', worktree: true });
  expect(brief).toContain(NOTE);
  expect(brief).toContain(MINE);
  await edit({ kind: 'target', worktree: false });
  expect((await edit({ kind: 'restore', version: first.version })).brief).not.toContain(NOTE);

  const child = addSession(world, 'pi', { beats: [{ user: brief }, { assistant: 'On it.' }] });
  expect((await server.api('POST', '/handoffs', { session: child.id })).brief).not.toContain(NOTE);
});
