import { join } from 'node:path';
import { diffsByFile } from '@baton/session';
import { expect, test } from 'vitest';
import { editAction } from '../../packages/agents/src/shared/edits.ts';
import { addSession } from '../support/add-session.ts';
import { openInProcess } from '../support/in-process.ts';
import { lacksRecordings } from '../support/needs.ts';
import { placePublicSessions } from '../support/public-sessions.ts';
import { scratchWorld } from '../support/scratch.ts';

const KEY = `ghp_${'a1B2c3'.repeat(6)}`;
const LONG = Array.from({ length: 600 }, (_, line) => `const line${line} = ${line};`);

const work = (cwd) => [
  { user: 'Raise the cap.' },
  { edit: join(cwd, 'src/worker.ts'), before: 'cap = 5', after: 'cap = 8' },
  { edit: 'src/failed.ts', before: 'a', after: 'b', fails: true },
  { edit: 'src/big.ts', before: 'old', after: [...LONG, `token = '${KEY}'`].join('\n') },
  { edit: './src/worker.ts', before: 'cap = 8', after: 'cap = 9' },
  { run: 'git commit -am "Raise the cap"', output: '[main 4e1f0aa] Raise the cap\n 2 files changed' },
  { run: 'cat notes.txt', output: '[main 1234567] Only quoted' },
];

test.for(['claude', 'codex', 'pi', 'gemini', 'opencode'])(
  'lists what a %s session changed, with whole diffs',
  async (agent) => {
    const world = await scratchWorld();
    const { id } = addSession(world, agent, { beats: work(world.cwd) });
    const { baton, api } = await openInProcess(world);
    await baton.indexer.catchUp();

    const { files, commits } = await api('GET', `/sessions/${id}/changes`);
    expect(files).toMatchObject([
      { path: 'src/big.ts', change: 'modified', addedLines: 601, removedLines: 1 },
      { path: 'src/worker.ts', change: 'modified', addedLines: 2, removedLines: 2, edits: [{ n: 2 }, { n: 5 }] },
    ]);
    expect(commits).toMatchObject([{ n: 6, hash: '4e1f0aa', subject: 'Raise the cap' }]);

    const { text } = await api('GET', `/sessions/${id}/changes/4`);
    expect(text).toContain(LONG.map((line) => `+${line}`).join('\n'));
    expect(text).not.toContain(KEY);
    expect(await api('GET', `/sessions/${id}/find?q=LINE599`)).toEqual({ matches: [4] });
    expect(await api('GET', `/sessions/${id}/find?q=${KEY}`)).toEqual({ matches: [] });
    expect(await api('GET', `/sessions/${id}/find?q=${KEY}&reveal=true`)).toEqual({ matches: [4] });
  },
);

test('the overview, Changes and the file filter agree on what the shell wrote and committed', async () => {
  const world = await scratchWorld();
  const beats = [
    { user: 'Tidy up.' },
    { run: "cat > docs/Notes.md <<'EOF'\nhello\nEOF\necho more >> docs/Notes.md", output: '' },
    { run: "cd src && sed -i 's/a/b/' cap.ts && rm old.ts ~/.capsrc.json", output: '' },
    { run: 'echo x > src/denied.ts', output: 'Permission denied', exitCode: 1 },
    { run: 'git commit -q -am "Tidy up"', output: '' },
  ];
  const { id } = addSession(world, 'claude', { beats });
  const { baton, api } = await openInProcess(world);
  await baton.indexer.catchUp();

  const { files, commits } = await api('GET', `/sessions/${id}/changes`);
  expect(files).toMatchObject([
    { path: 'docs/Notes.md', change: 'modified', edits: [{ n: 2, part: null }] },
    { path: 'src/cap.ts', change: 'modified' },
    { path: 'src/old.ts', change: 'deleted' },
    { path: '~/.capsrc.json', change: 'deleted' },
  ]);
  expect(commits).toMatchObject([{ n: 5, hash: null, subject: 'Tidy up' }]);
  const { changedFiles } = await api('GET', `/sessions/${id}/overview`);
  expect(changedFiles.map(({ path }) => path).sort()).toEqual(['docs/Notes.md', 'src/cap.ts']);
  for (const { path } of files) expect((await api('GET', `/sessions?file=${path}`)).total).toBe(1);
  expect((await api('GET', '/sessions?file=denied')).total).toBe(0);
});

test.skipIf(lacksRecordings())('each file that a published session changed leads back to it', async () => {
  const world = await scratchWorld();
  placePublicSessions(world.home);
  const { baton, api } = await openInProcess(world);
  await baton.indexer.catchUp({ fullText: false });

  let bySubagents = 0;
  for (const { ref } of (await api('GET', '/sessions?limit=200')).sessions) {
    const { files } = await api('GET', `/sessions/${ref}/changes`);
    const { changedFiles } = await api('GET', `/sessions/${ref}/overview`);
    expect(files.map(({ path }) => path)).toEqual(expect.arrayContaining(changedFiles.map(({ path }) => path)));
    for (const { path, edits } of files) {
      const { sessions } = await api('GET', `/sessions?limit=200&file=${encodeURIComponent(path)}`);
      expect(
        sessions.map((session) => session.ref),
        path,
      ).toContain(ref);
      if (edits.every((edit) => edit.ref !== ref)) bySubagents++;
    }
  }
  expect(bySubagents).toBeGreaterThan(0);
});

test('the diff of an edit to several files splits into the diff of each', () => {
  const diffs = ['@@ function a\n-x\n+y', '', '+@@ c.ts', ''];
  const edits = ['a.ts', 'b.ts', 'c.ts', 'a.ts'].map((path, at) => ({ path, change: 'modified', diff: diffs[at] }));
  expect(diffsByFile(editAction(edits))).toEqual(diffs);
});

test('`baton diff` prints the edits of the files that were asked for', async () => {
  const world = await scratchWorld();
  const later = [
    { edit: 'README.md', before: 'five', after: 'nine' },
    { run: 'git commit -am "Say so"', output: '[main 77aa0c1] Say so' },
  ];
  addSession(world, 'claude', { beats: [...work(world.cwd), ...later] });
  const { stdout } = await world.baton(['diff', 'last', '--file', 'Worker.ts']);
  expect(stdout).toContain('commit 4e1f0aa Raise the cap [m6]');
  expect(stdout).toContain('=== src/worker.ts\n[m2]\n-cap = 5\n+cap = 8\n[m5]\n-cap = 8\n+cap = 9\n');
  expect(stdout).not.toMatch(/big\.ts|Say so/);
  expect(await world.baton(['diff', 'last', '--file', 'nope'])).toMatchObject({
    stderr: expect.stringContaining('changed no file like "nope"'),
  });
});
