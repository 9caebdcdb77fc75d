import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addSession } from '@support/add-session.ts';
import { openInProcess } from '@support/in-process.ts';
import { scratchWorld } from '@support/scratch.ts';
import { describe, expect, it } from 'vitest';
import { ask } from '../../apps/server/src/ask/ask.ts';
import { standingQuestion } from '../../apps/server/src/ask/standing.ts';
import { connectMcp } from '../mcp/client.ts';

const minutesAgo = (minutes) => Date.now() - minutes * 60_000;

const CAP_WORK = [
  { user: 'Raise the retry cap to eight.' },
  { todos: [{ text: 'Add the dead-letter table', done: false }] },
  { edit: 'src/cap.ts', before: '5', after: '8' },
  { run: 'pnpm test e2e', output: 'FAIL retry.test.ts\nError: expected 8 attempts, received 9', exitCode: 1 },
];

/** A repository with two pieces of work, of which one was handed from pi to Claude Code. */
async function withChains() {
  const world = await scratchWorld();
  world.git('init', '-qb', 'retries');
  mkdirSync(join(world.cwd, 'src'));
  const write = (name, text) => writeFileSync(join(world.cwd, name), text);
  for (const name of ['src/cap.ts', 'src/tide.js']) write(name, 'old');
  world.git('add', '.');
  world.git('commit', '-qm', 'Start');
  for (const name of ['src/cap.ts', 'src/tide.js', 'notes.txt']) write(name, 'new');

  const { baton, api } = await openInProcess(world);
  async function handOn(from, agent, startedAt, beats, target) {
    const { brief } = await api('POST', '/handoffs', { session: from.id, target });
    return addSession(world, agent, { startedAt, branch: 'retries', beats: [{ user: brief }, ...beats] });
  }
  const other = addSession(world, 'codex', { startedAt: minutesAgo(90) });
  const first = addSession(world, 'pi', {
    startedAt: minutesAgo(60),
    beats: [{ user: 'Look at retries.' }, { assistant: 'Seen.' }],
  });
  const second = await handOn(first, 'claude', minutesAgo(30), CAP_WORK);
  async function chains(query = '') {
    await baton.indexer.catchUp();
    return (await api('GET', `/chains${query}`)).chains;
  }
  return { world, baton, api, handOn, chains, other, first, second };
}

const idsOf = (chains) => chains.map(({ lineage }) => lineage.map(({ id }) => id));

describe('what is open', () => {
  it('has one row for each chain, with what fails, is open and is uncommitted', async () => {
    const { chains, other, first, second } = await withChains();
    const rows = await chains();
    expect(idsOf(rows)).toEqual([[first.id, second.id], [other.id]]);
    const [row, older] = rows;
    expect(row).toMatchObject({
      agent: 'claude',
      project: 'project',
      branch: 'retries',
      worktree: null,
      finished: false,
    });
    expect(row.action).toEqual({ kind: 'resume', command: `baton resume ${row.session.ref}` });
    const said = (kind) => row.points.flatMap((point) => (point.kind === kind ? point.text : [])).join();
    expect([said('request'), said('failing'), said('open')]).toEqual(
      ['retry cap', 'pnpm test e2e', 'dead-letter'].map((text) => expect.stringContaining(text)),
    );
    expect([row.uncommitted, older.uncommitted]).toEqual([['src/cap.ts', 'notes.txt'], ['src/tide.js']]);
  });

  it('keeps what an earlier session of the chain left failing, open and uncommitted', async () => {
    const { world, chains, handOn, second } = await withChains();
    await handOn(second, 'codex', minutesAgo(20), [{ assistant: 'I will read the code first.' }]);
    addSession(world, 'pi', { startedAt: minutesAgo(5) });
    const [, row] = await chains();
    expect(row).toMatchObject({ agent: 'codex', uncommitted: ['src/cap.ts'] });
    expect(row.points.map(({ kind, text }) => `${kind}: ${text}`).join('\n')).toMatch(
      /request: Raise the retry cap.*failing: .*pnpm test e2e.*open: .*dead-letter/s,
    );
  });

  it('gives a side task and a second successor rows of their own', async () => {
    const { chains, handOn, other, first, second } = await withChains();
    const beats = [{ assistant: 'On it.' }];
    const sibling = await handOn(first, 'codex', minutesAgo(20), beats);
    const side = await handOn(second, 'pi', minutesAgo(10), beats, { terminal: 'tmux', placement: 'right' });
    expect(idsOf(await chains())).toEqual([[side.id], [first.id, sibling.id], [first.id, second.id], [other.id]]);
  });

  it('does not give a chain the files that its sibling changed', async () => {
    const { chains, handOn, first } = await withChains();
    await handOn(first, 'codex', minutesAgo(20), [{ edit: 'notes.txt', before: 'old', after: 'new' }]);
    const rows = await chains();
    expect(rows.map(({ uncommitted }) => uncommitted)).toEqual([['notes.txt'], ['src/cap.ts'], ['src/tide.js']]);
  });

  it('leaves out a chain that is finished, until the user types in it again', async () => {
    const { api, chains, other, first, second } = await withChains();
    await chains();
    await api('PUT', `/sessions/${first.id}/finished`, { finished: true });
    second.append([{ assistant: 'Goodbye.' }]);
    expect(idsOf(await chains())).toEqual([[other.id]]);
    expect((await chains('?finished=true')).map(({ finished }) => finished)).toEqual([true, false]);
    second.append([{ user: 'One more thing.' }]);
    expect(await chains()).toHaveLength(2);
  });

  it('is of this project on the command line and for an agent, its worktrees included', async () => {
    const { world, other, first } = await withChains();
    const [worktree, namesake] = [join(world.home, 'beside'), join(world.home, 'elsewhere', 'project')];
    world.git('worktree', 'add', '-qb', 'cache', worktree);
    mkdirSync(namesake, { recursive: true });
    addSession(world, 'pi', { cwd: worktree, startedAt: minutesAgo(5) });
    addSession(world, 'pi', { cwd: namesake, startedAt: minutesAgo(2) });

    await world.json(['finish', other.id]);
    const { chains } = await world.json(['status'], { cwd: join(world.cwd, 'src') });
    expect(chains).toMatchObject([{ worktree, branch: 'cache', uncommitted: [] }, { agent: 'claude' }]);
    expect((await world.baton(['status', '--all'])).stdout.match(/Continue +baton resume/g)).toHaveLength(3);
    const { call } = await connectMcp(world, {});
    expect(await call('session_status', {})).toMatch(/pi → claude.*Failing: `pnpm test e2e`/s);
    const { ref } = chains[1].lineage.find(({ id }) => id === first.id);
    expect((await world.baton(['list'])).stdout).toMatch(new RegExp(` retries .* from ${ref}\\n${ref} .*handed off`));
  });

  it('answers "where did we stop?" for a chain, with citations and no model', async () => {
    const { baton, first, second } = await withChains();
    const answer = await ask(baton, { question: 'Where did we stop?', scope: { kind: 'chain', session: first.id } });
    expect(answer).toMatchObject({ found: true, model: null, answer: expect.stringContaining('pnpm test e2e') });
    expect(new Set(answer.citations.map(({ sessionId }) => sessionId))).toEqual(new Set([second.id]));
    const open = await ask(baton, { question: "what's still open", scope: { kind: 'session', session: second.id } });
    expect(open.answer).toContain('dead-letter');
  });

  it('answers "what files did you change?" from the edits', async () => {
    const { baton, second } = await withChains();
    const scope = { kind: 'session', session: second.id };
    const { answer, citations } = await ask(baton, { question: 'What files did you change?', scope });
    expect(citations).toMatchObject([{ sessionId: second.id }]);
    expect(answer).toContain(`changed 1 file:\n- \`src/cap.ts\` (modified) [${citations[0].ref}:m${citations[0].n}]`);
  });

  it.each([
    ['Summarize this session', 'stopped'],
    ['Which files were modified?', 'changed'],
    ['What changed so far?', 'changed'],
    ['What did you change in the parser?', undefined],
    ['Summarize the billing design', undefined],
    ['So, where did we leave off yesterday?', 'stopped'],
    ['where were we', 'stopped'],
    ['What was I working on?', 'stopped'],
    ['What’s left to do here?', 'open'],
    ['Is there anything still failing?', 'open'],
    ['Where did we stop the worker?', undefined],
    ['What is still open in the billing design?', undefined],
    ['What is the status code for a timeout?', undefined],
  ])('takes "%s" as %s', (question, asked) => expect(standingQuestion(question)).toBe(asked));
});
