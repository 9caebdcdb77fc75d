/** @module-tag slow */
import { once } from 'node:events';
import { json } from 'node:stream/consumers';
import { AskEvent } from '@baton/contract';
import { addSession } from '@support/add-session.ts';
import { piecewiseModel } from '@support/piecewise-model.ts';
import { describe, expect, it } from 'vitest';
import { ask } from '../../apps/server/src/ask/ask.ts';
import { openInProcess } from '../support/in-process.ts';
import { modelWorld, PASSWORD, secretsSentTo, servedBy, TOKEN } from './support.ts';

const WHY = 'Why did we drop Redis?';
const tagOf = (text, n) => new RegExp(`\\[\\w+:m${n}\\]`).exec(text)?.[0];
const aboutSession = ({ id }) => ({ question: WHY, scope: { kind: 'session', session: id } });

describe('Ask without a model', () => {
  it('quotes the passage, from before a compaction and masked', async () => {
    const { world, session } = await modelWorld();
    const answer = await world.json(['ask', session.id, WHY, '--passages']);
    expect(answer).toMatchObject({ found: true, model: null, citations: [{ sessionId: session.id, n: 3 }] });
    expect(answer.answer).toContain(`[${answer.citations[0].ref}:m3]\n> We dropped Redis because production has none.`);
    expect(answer.answer).not.toContain(PASSWORD);
    expect(world.mock.requests).toEqual([]);
  });

  it('keeps to one session, its chain or the filters', async () => {
    const { world, session } = await modelWorld();
    world.env.BATON_MODEL = '';
    const { id } = await world.json(['handoff', session.id, '--print']);
    const beats = [{ user: `# Handoff: Go on\nHandoff: ${id}` }, { assistant: 'The dead-letter table is in.' }];
    const child = addSession(world, 'codex', { beats });
    const cited = async (...args) => (await world.json(['ask', ...args])).citations.map(({ sessionId }) => sessionId);

    expect(await world.json(['ask', child.id, WHY])).toMatchObject({
      found: false,
      answer: expect.stringContaining('does not'),
    });
    expect(await cited(child.id, '--chain', WHY)).toEqual([session.id]);
    expect(await cited('--all', WHY)).toEqual([session.id]);
    expect(await cited('--all', WHY, '--agent', 'codex')).toEqual([]);
    expect(await cited('--all', 'Is there a dead-letter table?')).toEqual([child.id]);
  });

  it('refuses a question whose subject is missing, and quotes neither its own wording nor a bare assent', async () => {
    const { world, session } = await modelWorld();
    const brief = (await world.baton(['handoff', session.id, '--print'])).stdout;
    const beats = [
      { user: brief },
      { assistant: 'I have read the brief, and will go on when you tell me to.' },
      { user: 'The staging password rotates on Mondays.' },
      { assistant: 'Noted.' },
      { user: 'Now the export.' },
      { assistant: 'I fixed the bug in the parser, which dropped the last row.' },
    ];
    const child = addSession(world, 'codex', { beats });
    const { baton } = await openInProcess(world);
    await baton.indexer.catchUp();
    const asked = (question) => ask(baton, { ...aboutSession(child), question, passagesOnly: true });

    for (const question of [
      'How did we fix the login bug?',
      'What is the record of earlier work?',
      'Should we check the repository before we rely on it?',
      'Was the brief read?',
      'What was noted?',
    ]) {
      expect({ question, ...(await asked(question)) }).toMatchObject({ found: false, citations: [] });
    }
    expect((await asked('When does the staging password rotate?')).answer).toMatch(/^The user \S+\n> .*Mondays\.$/);
    expect((await asked(WHY)).answer).toContain('production has none');
  });

  it('explains bad input', async () => {
    const { world, session } = await modelWorld();
    const empty = addSession(world, 'pi', { beats: [] });
    const outcomes = [
      [[session.id], 2, 'The question is empty'],
      [[session.id, ' ?! '], 2, 'The question is empty'],
      [['--all'], 2, 'The question is empty'],
      [[session.id, WHY, '--agent', 'pi'], 2, 'needs --all'],
      [[empty.id, WHY], 1, 'has no conversation'],
      [['--all', WHY, '--project', 'nowhere'], 1, 'Try fewer filters'],
      [['why', 'did', 'we', 'drop', 'Redis'], 1, 'put the question in quotes'],
    ];
    for (const [args, code, message] of outcomes) {
      expect(await world.baton(['ask', ...args])).toMatchObject({ code, stderr: expect.stringContaining(message) });
    }
    expect(world.mock.requests).toEqual([]);
  });
});

describe('Ask with a model', () => {
  it('sends no secret, and removes an invented citation', async () => {
    const { world, session } = await modelWorld(({ messages }) => ({
      text: `Production has none ${tagOf(messages.at(-1).text, 3)}. It was slow too [abcdef:m77].`,
    }));
    const answer = await world.json(['ask', session.id, `${WHY} Was it the webhook token ${TOKEN}?`]);
    expect(answer).toMatchObject({ found: true, model: 'compatible/mock', citations: [{ n: 3 }], warnings: [] });
    expect(answer.answer).toBe(`Production has none [${answer.citations[0].ref}:m3]. It was slow too.`);
    expect(secretsSentTo(world.mock)).toEqual([]);
  });

  it('searches once more with the words that the model suggests', async () => {
    const { world, session } = await modelWorld(({ messages }) => {
      const tag = tagOf(messages.at(-1).text, 3);
      return { text: tag ? `Postgres ${tag}.` : 'NOT_FOUND postgres, mysql, sqlite' };
    });
    expect(await world.json(['ask', session.id, 'Which RDBMS was chosen?'])).toMatchObject({
      found: true,
      citations: [{ n: 3 }],
    });
    expect(world.mock.requests).toHaveLength(2);
  });

  it('says when the sessions do not hold the answer', async () => {
    const { world, session } = await modelWorld(() => ({ text: 'NOT_FOUND' }));
    expect(await world.json(['ask', session.id, WHY])).toMatchObject({
      found: false,
      answer: 'This session does not say.',
      citations: [],
    });
  });

  it.each([
    ['fails', { status: 400 }, 'HTTP 400'],
    ['cites nothing real', { text: 'It was slow [abcdef:m77].' }, 'cited none'],
  ])('gives the passages and the reason when the model %s', async (_, reply, reason) => {
    const { world, session } = await modelWorld(() => reply);
    expect(await world.json(['ask', session.id, WHY])).toMatchObject({
      found: true,
      model: null,
      answer: expect.stringContaining('We dropped Redis'),
      warnings: [expect.stringContaining(reason)],
    });
  });

  it('stops at Ctrl-C, with no answer', async () => {
    const { world, session } = await modelWorld(() => new Promise(() => {}));
    const command = world.start(['ask', session.id, WHY, '--json']);
    const printed = json(command.stdout);
    await world.mock.waitFor(() => true);
    command.kill('SIGINT');
    expect(await printed).toMatchObject({ error: { code: 'cancelled' } });
  });

  it('streams over HTTP, and stops the model when the caller goes away', async () => {
    const calls = [];
    const model = await piecewiseModel((call) => {
      calls.push({ ...call, closed: once(call.response, 'close') });
      call.send(`Production has none ${tagOf(call.body, 3)}.`);
    });
    const { world, session } = await modelWorld();
    const server = await world.serve(undefined, { env: servedBy(model) });
    async function firstEvent() {
      const response = await server.request('POST', '/ask', aboutSession(session));
      expect(response.headers.get('content-type')).toBe('application/x-ndjson');
      const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
      expect(JSON.parse((await reader.read()).value)).toEqual({
        kind: 'text',
        text: expect.stringContaining('Production has none'),
      });
      return reader;
    }

    const finished = await firstEvent();
    await calls[0].finish();
    expect(AskEvent.parse(JSON.parse((await finished.read()).value))).toMatchObject({ kind: 'answer', found: true });

    await (await firstEvent()).cancel();
    await calls[1].closed;
    expect((await server.request('POST', '/ask', { ...aboutSession(session), question: ' ' })).status).toBe(400);
    expect(server.log()).toBe('');
  });
});

describe('baton pick', () => {
  it('prints a reference that other commands accept', async () => {
    const { world, session } = await modelWorld();
    addSession(world, 'claude');
    const { stdout } = await world.baton(['pick', 'postgres']);
    expect(stdout).toMatch(/^baton:\w+\n$/);
    expect((await world.json(['show', stdout.trim()])).session.id).toBe(session.id);
    expect((await world.json(['ask', stdout.trim(), WHY, '--passages'])).found).toBe(true);
    expect(await world.baton(['pick'])).toMatchObject({ code: 2, stdout: '' });
    expect(await world.baton(['pick', 'kubernetes'])).toMatchObject({ code: 1, stdout: '' });
  });
});
