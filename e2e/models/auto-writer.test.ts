/** @module-tag slow */
import { addRecordingAgent, addSession } from '@support/add-session.ts';
import { describe, expect, it } from 'vitest';
import { modelWorld, NOTE, notes, secretsSentTo } from './support.ts';

const NO_MODEL = { env: { BATON_MODEL: '' } };
const FAILS = "console.error('Not logged in'); process.exit(1);";
const AT_LIMIT = [
  { user: 'Cap the retries at 8.' },
  { assistant: 'The cap is in worker.ts.' },
  { stop: 'usage-limit' },
];

const auto = (world, { id }, args = [], options = {}) =>
  world.json(['handoff', id, '--print', '--writer', 'auto', ...args], options);

describe('the auto writer', () => {
  it('asks the source agent first, and the model in Settings if that fails', async () => {
    const { world, session } = await modelWorld(() => notes());
    const starts = addRecordingAgent(world, 'pi', FAILS);
    expect(await auto(world, session)).toMatchObject({
      writer: 'model',
      warnings: expect.arrayContaining([expect.stringMatching(/^Fell back to compatible\/mock.*Not logged in/)]),
    });
    expect(starts()).toHaveLength(1);
  });

  it('passes over a source at its limit for the model in Settings, else the target, else the rules', async () => {
    const { world } = await modelWorld(() => notes());
    const session = addSession(world, 'claude', { beats: AT_LIMIT, startedAt: Date.now() - 60_000 });
    const [source, target] = ['claude', 'pi'].map((name) => addRecordingAgent(world, name, FAILS));

    const byModel = await auto(world, session, ['--to', 'pi']);
    expect([byModel.writer, byModel.warnings.join()]).toEqual(['model', expect.not.stringContaining('Fell back')]);
    expect(target()).toEqual([]);

    await auto(world, session, ['--to', 'pi'], NO_MODEL);
    expect(target()).toHaveLength(1);

    const offline = await auto(world, session, ['--to', 'claude'], NO_MODEL);
    expect([offline.writer, offline.warnings.join()]).toEqual(['rules', expect.not.stringContaining('Fell back')]);
    expect(source()).toEqual([]);
  });

  it('writes for scripts only after Always', async () => {
    const { world, session } = await modelWorld(() => notes());
    const script = () => world.json(['handoff', session.id, '--print']);
    expect((await script()).writer).toBe('rules');
    expect(world.mock.requests).toEqual([]);

    await (await world.serve()).api('PATCH', '/settings', { writer: 'auto' });
    expect(await script()).toMatchObject({ writer: 'model', brief: expect.stringContaining(NOTE) });
    expect(secretsSentTo(world.mock)).toEqual([]);
  });

  it('is offered by naming everyone who may read the session, unless a writer was chosen', async () => {
    const { world, session } = await modelWorld(() => notes());
    addRecordingAgent(world, 'pi');
    const server = await world.serve();
    const offerOf = async (...args) => {
      const { id } = await world.json(['handoff', session.id, '--print', ...args]);
      return (await server.api('GET', `/handoffs/${id}`)).writerOffer;
    };
    expect(await offerOf()).toMatch(
      /^Have pi write.*about [\d,]+ tokens.*If that fails, up to 25,000 tokens.*127\.0\.0\.1/,
    );
    expect(await offerOf('--writer', 'rules')).toBeNull();
    await server.api('PATCH', '/settings', { writer: 'rules' });
    expect(await offerOf()).toBeNull();
  });
});
