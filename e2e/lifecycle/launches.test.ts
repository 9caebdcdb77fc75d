import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { hashFiles } from '@support/world.ts';
import { describe, expect, it } from 'vitest';
import { draftHandoff } from '../../apps/server/src/handoffs/drafts/draft-handoff.ts';
import { launchHandoff } from '../../apps/server/src/handoffs/launch/launch-handoff.ts';
import { takeReports } from '../../apps/server/src/handoffs/reports/deliver-reports.ts';
import { launchingWorld, REPORT } from './support.ts';

const listed = async ({ api }, wanted) => (await api('GET', '/handoffs')).handoffs.filter(wanted);

describe('a resume', () => {
  it.each(['claude', 'pi'])('of %s whose terminal fails leaves no session, row or lost report', async (from) => {
    const user = await launchingWorld();
    const { id } = await user.addParent(from);
    const before = user.onDisk();
    const refused = await user.request('POST', `/sessions/${id}/resume`, { to: 'pi', terminal: 'gnome-terminal' });
    expect((await refused.json()).error.code).toBe('terminal_failed');
    expect([user.onDisk(), user.baton.store.reports.undelivered(id).length]).toEqual([before, 1]);

    await user.run((await user.api('POST', `/sessions/${id}/resume`, { to: 'pi', terminal: 'here' })).id);
    expect([user.timesReceived(), takeReports(user.baton.store, id)]).toEqual([1, undefined]);
    const resumes = await listed(user, ({ kind, waits }) => kind === 'resume' || waits);
    expect(resumes).toMatchObject([{ status: 'interrupted', quit: true }]);
  });

  it('that waits to be run does not keep a report from the parent, nor repeat it', async () => {
    const user = await launchingWorld();
    const parent = await user.addParent('claude');
    const { id } = await user.api('POST', `/sessions/${parent.id}/resume`, { to: 'pi', terminal: 'here' });
    expect(takeReports(user.baton.store, parent.id).text).toBe(REPORT);
    await user.run(id);
    expect([user.timesReceived(), user.onDisk().sessions]).toEqual([0, 1]);
  });

  it('in another agent offers the session that exists, and keeps its link when its row is removed', async () => {
    const user = await launchingWorld();
    const parent = await user.addParent('claude');
    const resume = (more) =>
      user.request('POST', `/sessions/${parent.id}/resume`, { to: 'pi', terminal: 'here', ...more });
    const { id } = await (await resume()).json();
    await user.run(id);
    const [{ child }] = await listed(user, ({ waits }) => waits);
    await user.api('DELETE', `/handoffs/${id}`);
    expect(await listed(user, ({ waits }) => waits)).toEqual([]);
    expect((await user.api('GET', `/sessions/${child.ref}`)).session.parentId).toBe(parent.id);

    const { error } = await (await resume({ force: true })).json();
    expect(error).toEqual({ code: 'already_resumed', message: expect.stringContaining(child.ref) });
    expect((await resume({ again: true })).status).toBe(200);
  });

  it('in another agent keeps the title, and its task is not taken for a request', async () => {
    const { addParent, api, run } = await launchingWorld();
    const { id, title } = await addParent('claude');
    const resumed = await api('POST', `/sessions/${id}/resume`, { to: 'pi', terminal: 'here' });
    await run(resumed.id);
    const handoff = await api('GET', `/handoffs/${resumed.id}`);
    expect([handoff.title, handoff.child.title]).toEqual([title, title]);
    const next = await api('POST', '/handoffs', { session: handoff.child.ref });
    expect(next.brief).not.toMatch(/goes on here|Wait for the next message/);
  });
});

it('shows the arguments that a reopened draft would pass on, masked, and lets them be removed', async () => {
  const { addParent, api, baton, run, starts } = await launchingWorld();
  const parent = await addParent('claude');
  const agentArgs = ['--yolo', '--api-key=Zq8vLm3xTk91pW'];
  await draftHandoff(baton, parent, { target: { agent: 'pi', terminal: 'here' }, agentArgs });
  const { id, version, checks } = await api('POST', '/handoffs', { session: parent.id, reuse: true });
  expect(checks).toContainEqual({
    code: 'arguments',
    level: 'note',
    message: "pi starts with `--yolo '--api-key=[secret masked]'`",
  });
  await api('PATCH', `/handoffs/${id}`, { version, edit: { kind: 'drop-arguments' } });
  await run(id);
  expect(starts()[0].args).not.toContain('--yolo');
});

describe('a launch', () => {
  async function withDraft(draft) {
    const user = await launchingWorld();
    const session = (await user.addParent('claude')).id;
    const target = { agent: 'pi', terminal: 'here', ...draft.target };
    return { ...user, draft: await user.api('POST', '/handoffs', { session, ...draft, target }) };
  }

  it('that is asked for twice at once makes one of everything, and an edit gives it all back', async () => {
    const { baton, api, draft, onDisk } = await withDraft({ mode: 'transcript', target: { worktree: true } });
    await Promise.all([1, 2].map(() => launchHandoff(baton, draft.id)));
    expect(onDisk()).toMatchObject({ sessions: 1, worktrees: 1, branches: 1 });

    await api('PATCH', `/handoffs/${draft.id}`, { version: draft.version, edit: { kind: 'shape', goal: 'Other' } });
    await launchHandoff(baton, draft.id);
    expect(onDisk()).toMatchObject({ sessions: 1, worktrees: 1, branches: 1 });
    await api('DELETE', `/handoffs/${draft.id}`);
    expect(onDisk()).toMatchObject({ sessions: 0, worktrees: 0, branches: 0 });
    expect((await api('GET', '/sessions')).sessions.map(({ agent }) => agent)).toEqual(['claude']);
  });

  it('makes one of each thing for a double click', async () => {
    const { api, draft, onDisk } = await withDraft({});
    const idsFrom = async (path, body) => {
      const together = await Promise.all([1, 2].map(() => api('POST', path, body)));
      return new Set(together.map(({ id }) => id)).size;
    };
    expect(await idsFrom(`/sessions/${draft.sourceId}/resume`, { to: 'pi', terminal: 'here' })).toBe(1);
    expect(await idsFrom(`/handoffs/${draft.id}/copy`, {})).toBe(1);
    expect(onDisk().sessions).toBe(1);
  });

  it('from the page of a draft that was printed in a terminal opens in the dock', async () => {
    const { api, draft } = await withDraft({});
    const { terminalId } = await api('POST', `/handoffs/${draft.id}/launch`, { version: draft.version });
    expect((await api('GET', '/terminals')).terminals).toMatchObject([{ id: terminalId, handoffId: draft.id }]);
  });

  it('in a worktree carries all uncommitted work over, and leaves the source as it is', async () => {
    const goal = 'Fix the café’s "flaky" test: $(now)!';
    const { world, api, draft, run, starts } = await withDraft({ goal, target: { worktree: true } });
    const write = (name, text) => writeFileSync(join(world.cwd, name), text);
    for (const name of ['edited', 'staged', 'deleted', 'folder']) write(name, 'old');
    write('.gitignore', 'AGENTS.md\nbuilt\n');
    world.git('add', '.');
    world.git('commit', '-qm', 'Files');
    write('staged', 'half');
    world.git('add', 'staged');
    for (const name of ['deleted', 'folder']) rmSync(join(world.cwd, name));
    mkdirSync(join(world.cwd, 'folder'));
    for (const name of ['edited', 'staged', 'folder/né w', 'AGENTS.md', 'built']) write(name, 'new');
    symlinkSync('edited', join(world.cwd, 'link'));
    const withoutGit = (folder) => Object.entries(hashFiles(folder)).filter(([name]) => !/^\.git(\/|$)/.test(name));
    const state = (folder) => [
      world.git('-C', folder, 'status', '--porcelain', '-uall'),
      Object.fromEntries(withoutGit(folder)),
    ];
    const [status, files] = state(world.cwd);

    await run(draft.id);
    const [{ cwd }] = starts();
    expect(state(world.cwd)).toEqual([status, files]);
    expect(state(cwd)).toEqual([status, { ...files, built: undefined }]);
    expect(readlinkSync(join(cwd, 'link'))).toBe('edited');
    const { worktree } = await api('GET', `/handoffs/${draft.id}`);
    expect(worktree).toEqual({ cwd, branch: 'baton/fix-the-cafés-flaky-test-now' });

    const again = await api('POST', `/handoffs/${draft.id}/copy`, {});
    expect(again.target).toMatchObject({ cwd: world.cwd, worktree: true });
    await run(again.id);
    expect(world.git('-C', starts()[1].cwd, 'branch', '--show-current')).toBe(`${worktree.branch}-2`);
  });

  it('that is discarded keeps a worktree with the only copy of some work, and a session with rows that it cannot read', async () => {
    const { world, baton, api, draft, onDisk } = await withDraft({ target: { worktree: true } });
    writeFileSync(join(world.cwd, 'idea.txt'), 'not committed');
    const other = await api('POST', '/handoffs', {
      session: draft.sourceId,
      mode: 'transcript',
      target: { agent: 'pi', terminal: 'here' },
    });
    for (const { id } of [draft, other]) await launchHandoff(baton, id);

    rmSync(join(world.cwd, 'idea.txt'));
    const { file } = baton.store.handoffs.get(other.id).taken.session;
    appendFileSync(file, '{"type":"of a newer pi","text":"an hour of work"}\n');
    for (const { id } of [draft, other]) await api('DELETE', `/handoffs/${id}`);
    expect(onDisk()).toMatchObject({ sessions: 1, worktrees: 1 });
  });

  it('whose agent crashes keeps a worktree that was worked in, and no other', async () => {
    const { api, draft, run, starts, setConduct } = await withDraft({ target: { worktree: true } });
    setConduct('writes and crashes');
    await run(draft.id);
    setConduct('refuses a flag');
    await run((await api('POST', `/handoffs/${draft.id}/copy`, {})).id);
    const [worked, unused] = starts().map(({ cwd }) => cwd);
    expect([readFileSync(join(worked, 'work.txt'), 'utf8'), existsSync(unused)]).toEqual(['an hour of work', false]);
  });
});
