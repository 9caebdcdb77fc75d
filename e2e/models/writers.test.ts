/** @module-tag slow */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { countTokens } from '@baton/brief';
import { addRecordingAgent } from '@support/add-session.ts';
import { lacksRecordings } from '@support/needs.ts';
import { piecewiseModel } from '@support/piecewise-model.ts';
import { publicFiles } from '@support/public-sessions.ts';
import { describe, expect, it } from 'vitest';
import { addRelaySession, held, modelWorld, NOTE, notes, secretsSentTo, servedBy, TOKEN } from './support.ts';

const print = (world, { id }, writer, args = [], env = {}) =>
  world.json(['handoff', id, '--print', '--writer', writer, ...args], { env });

async function finalDraft(server, { id }) {
  await expect.poll(async () => (await server.api('GET', `/handoffs/${id}`)).writing).toBeNull();
  return server.api('GET', `/handoffs/${id}`);
}

async function startWriter(server, session, writer = 'model') {
  const { id } = await server.api('POST', '/handoffs', { session: session.id });
  return server.api('POST', `/handoffs/${id}/writer`, { writer });
}

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

describe('the model writer', () => {
  it("reads the masked offline brief, and its notes join the rules' findings", async () => {
    const { world, session } = await modelWorld(() =>
      notes(
        { section: 'decisions', text: NOTE, sources: [3, 999] },
        { section: 'files', text: 'src/invented.ts', sources: [] },
        { section: 'constraints', text: 'Always deploy on Fridays.', sources: [2] },
      ),
    );
    const { writer, brief } = await print(world, session, 'model', ['--goal', `Fix the test, then push with ${TOKEN}`]);
    expect(writer).toBe('model');
    expect(brief).toContain(`- ${NOTE} [m3]\n`);
    expect(brief).toContain('Never change the deliver() signature');
    expect(brief).toContain('expected 8 attempts, received 9');
    expect(brief).not.toMatch(/invented|m999|Fridays/);
    expect(world.mock.requests).toHaveLength(1);
    expect(world.mock.requests[0].text).toContain('- Agent: We dropped Redis');
    expect(secretsSentTo(world.mock)).toEqual([]);
  });

  it.skipIf(lacksRecordings())('reads what subagents reported', async () => {
    const { world } = await modelWorld(() => notes());
    for (const { agent, placeIn } of publicFiles()) if (agent === 'claude') placeIn(world.home);
    const { sessions } = await world.json(['list', '--limit', '100']);
    const [parent] = sessions.sort((a, b) => b.subagentCount - a.subagentCount);
    expect((await print(world, parent, 'model')).writer).toBe('model');
    expect(world.mock.requests[0].text).toMatch(/^- Subagent ".+" reported.*: .+ \[m\d+\]$/m);
  });

  it('sees nothing after --at', async () => {
    const { world, session } = await modelWorld(() => notes());
    expect((await print(world, session, 'model', ['--at', '3'])).writer).toBe('model');
    expect(world.mock.requests[0].text).not.toMatch(/cap the retries|worker\.ts/);
  });

  it('makes one request that fits the window, however long the session', async () => {
    const { world, session } = await modelWorld(() => notes());
    session.append(
      Array.from({ length: 200 }, (_, step) => ({ assistant: `Step ${step} found ${'more detail, '.repeat(40)}.` })),
    );
    expect((await print(world, session, 'model', [], { BATON_MODEL_CONTEXT_TOKENS: '8k' })).brief).toContain(NOTE);
    const [{ text }, ...later] = world.mock.requests;
    expect([later, countTokens(text) < 6000]).toEqual([[], true]);
    expect(text).toMatch(/Never change the deliver.*Step 199 /s);
    expect(secretsSentTo(world.mock)).toEqual([]);
  });

  it.each([
    ['is slow', () => new Promise(() => {}), 'no reply within', { BATON_MODEL_TIMEOUT: '0.5' }],
    ['is down', () => ({ status: 503, headers: { 'retry-after-ms': '1' } }), 'HTTP 503'],
    ['is rate-limited', () => ({ status: 429, headers: { 'retry-after-ms': '1' } }), 'is limiting requests'],
    ['says nothing', () => ({ text: '' }), 'the reply was empty'],
    ['is cut off', () => ({ ...notes(), stop: 'length' }), 'the reply was cut off'],
    ['writes half of its JSON', () => ({ text: notes().text.slice(0, 50) }), 'not the list of notes'],
    ['calls a tool', () => ({ toolCall: { name: 'bash', input: {} } }), 'it called a tool'],
    ['only invents', () => notes({ section: 'constraints', text: 'Invented.', sources: [999] }), 'could be traced'],
    ['has no key', notes, 'Set ANTHROPIC_API_KEY', { BATON_MODEL: 'anthropic/mock', ANTHROPIC_API_KEY: '' }],
    ['is not set', notes, 'No model is set', { BATON_MODEL: '' }],
  ])('gives the offline draft and the reason when the model %s', async (_, reply, reason, env = {}) => {
    const { world, session } = await modelWorld(reply);
    const { writer, brief, warnings } = await print(world, session, 'model', [], env);
    expect(writer).toBe('rules');
    expect(brief).toContain('Never change the deliver() signature');
    expect(warnings).toContainEqual(expect.stringMatching(new RegExp(`^Fell back to the offline draft\\..*${reason}`)));
  });

  it('takes PI_HANDOFF_MODEL when no model is set', async () => {
    const { world, session } = await modelWorld(() => notes());
    const { writer } = await print(world, session, 'model', [], { BATON_MODEL: '', PI_HANDOFF_MODEL: 'anthropic/old' });
    expect(writer).toBe('model');
    expect(world.mock.requests).toMatchObject([{ protocol: 'anthropic', model: 'old' }]);
  });

  it('is not asked unless it is chosen', async () => {
    const { world, session } = await modelWorld(() => notes());
    expect((await world.json(['handoff', session.id, '--print'])).writer).toBe('rules');
    expect(world.mock.requests).toEqual([]);
  });
});

describe('the self writer', () => {
  it('falls back to the model, and without one to the rules', async () => {
    const { world, session } = await modelWorld(() => notes());
    addRecordingAgent(world, 'pi', "console.error('Usage limit reached'); process.exit(1);");
    expect(await print(world, session, 'self')).toMatchObject({
      writer: 'model',
      warnings: expect.arrayContaining([expect.stringMatching(/^Fell back to compatible\/mock.*Usage limit reached/)]),
    });
    expect((await print(world, session, 'self', [], { BATON_MODEL: '' })).writer).toBe('rules');
  });

  it('is passed over for --at, since a fork would hold what came later', async () => {
    const { world, session } = await modelWorld(() => notes());
    const starts = addRecordingAgent(world, 'pi');
    expect((await print(world, session, 'self', ['--at', '3'])).writer).toBe('model');
    expect(starts()).toEqual([]);
  });

  it.each([
    ['Cancel', (server, { id }) => server.api('DELETE', `/handoffs/${id}/writer`)],
    ['discarding the draft', (server, { id }) => server.api('DELETE', `/handoffs/${id}`)],
    ['stopping Baton', (server) => server.stop()],
  ])('has its process ended by %s', async (_, end) => {
    const { world, session } = await modelWorld(() => notes());
    const starts = addRecordingAgent(world, 'pi', 'setTimeout(() => {}, 120_000);');
    const server = await world.serve();
    const draft = await startWriter(server, session, 'self');
    await expect.poll(starts).toHaveLength(1);
    await end(server, draft);
    await expect.poll(() => isRunning(starts()[0].pid)).toBe(false);
    expect(world.mock.requests).toEqual([]);
  });
});

describe('a writer in the dashboard', () => {
  it('shows the offline draft and its progress, and keeps the edits made meanwhile', async () => {
    const { reply, release } = held(notes());
    const { world, session } = await modelWorld(reply);
    const server = await world.serve();
    await server.api('PATCH', '/settings', { writer: 'model' });
    const draft = await server.api('POST', '/handoffs', { session: session.id });
    expect(draft).toMatchObject({ writer: 'rules', writing: { writer: 'model' } });

    await world.mock.waitFor(() => true);
    const text = draft.brief.replace('## Constraints\n', '## Constraints\n- Ask before any migration.\n');
    const edited = await server.api('PATCH', `/handoffs/${draft.id}`, {
      version: draft.version,
      edit: { kind: 'text', text },
    });
    expect(edited.writing.progress).toBe('compatible/mock is reading the session');
    release();

    const written = await finalDraft(server, draft);
    expect(written).toMatchObject({ writer: 'model', writerNote: 'Written by compatible/mock (10 tokens in, 5 out).' });
    expect(written.brief).toContain(NOTE);
    expect(written.brief).toContain('- Ask before any migration.');
    expect(readFileSync(join(world.data, 'handoffs', draft.id, 'brief.md'), 'utf8')).toBe(written.brief);

    const back = await server.api('POST', `/handoffs/${draft.id}/writer`, { writer: 'rules' });
    expect(back).toMatchObject({ writer: 'rules', writerNote: null, writing: null });
    expect(back.brief).toContain('- Ask before any migration.');
    expect(back.brief).not.toContain(NOTE);
  });

  it('keeps what an earlier writer wrote when it fails', async () => {
    const replies = [notes(), { text: '' }];
    const { world, session } = await modelWorld(() => replies.shift());
    const server = await world.serve();
    const { id, brief } = await finalDraft(server, await startWriter(server, session));
    await server.api('POST', `/handoffs/${id}/writer`, { writer: 'model' });
    const writerNote = 'Fell back to the earlier draft. compatible/mock: the reply was empty.';
    expect(await finalDraft(server, { id })).toMatchObject({ writer: 'model', brief, writerNote });
  });

  it('has its request closed by Cancel', async () => {
    const closings = [];
    const model = await piecewiseModel(({ response }) => closings.push(once(response, 'close')));
    const { world, session } = await modelWorld();
    const server = await world.serve(undefined, { env: servedBy(model) });
    const { id, brief } = await startWriter(server, session);
    await expect.poll(() => closings).toHaveLength(1);
    expect(await server.api('DELETE', `/handoffs/${id}/writer`)).toMatchObject({
      writing: null,
      writer: 'rules',
      brief,
    });
    await closings[0];
  });
});

describe('a job', () => {
  /** The first request is never answered. */
  async function stuckWorld() {
    let asked = 0;
    return modelWorld(() => (asked++ === 0 ? new Promise(() => {}) : notes()));
  }

  async function expectWrittenOnce(world, server, draft) {
    expect((await finalDraft(server, draft)).brief).toContain(NOTE);
    const { versions } = await server.api('GET', `/handoffs/${draft.id}/versions`);
    expect(versions.map(({ label }) => label)).toEqual(['Written by a model', 'First draft']);
    expect(world.mock.requests).toHaveLength(2);
  }

  it.each(['SIGTERM', 'SIGKILL'])('that %s cut short is finished once, by one of two next starts', async (signal) => {
    const { world, session } = await stuckWorld();
    const first = await world.serve();
    const draft = await startWriter(first, session);
    await world.mock.waitFor(() => true);
    await first.stop(signal);
    expect(first.log()).toBe('');
    const [next] = await Promise.all([world.serve(), world.serve()]);
    await expectWrittenOnce(world, next, draft);
  });

  it('of a command that was killed is finished by the dashboard, with the model that the command chose', async () => {
    const { world, session } = await stuckWorld();
    const server = await world.serve(undefined, { env: { BATON_MODEL: '', BATON_MODEL_BASE_URL: '' } });
    const command = world.start(['handoff', session.id, '--print', '--writer', 'model']);
    await world.mock.waitFor(() => true);
    command.kill('SIGKILL');
    await expectWrittenOnce(world, server, (await server.api('GET', '/handoffs')).handoffs[0]);
  });

  it('is dropped by Ctrl-C, which leaves the offline draft', async () => {
    const { world } = await stuckWorld();
    const command = world.start(['handoff', addRelaySession(world, 'codex').id, '--print', '--writer', 'model']);
    await world.mock.waitFor(() => true);
    command.kill('SIGINT');
    await once(command, 'exit');
    const server = await world.serve();
    const [{ id }] = (await server.api('GET', '/handoffs')).handoffs;
    expect(await server.api('GET', `/handoffs/${id}`)).toMatchObject({
      status: 'draft',
      writer: 'rules',
      writing: null,
    });
  });
});
