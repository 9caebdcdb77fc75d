/** @module-tag slow */
import { createAgents } from '@baton/agents';
import { addSession } from '@support/add-session.ts';
import { lacksAgents } from '@support/needs.ts';
import { hostFor, locateSources } from '@support/read-session.ts';
import { scratchWorld } from '@support/scratch.ts';
import { createRealDatabase } from '@support/sessions/opencode.ts';
import { hashFile } from '@support/world.ts';
import { describe, expect, it } from 'vitest';
import { addRelaySession, NOTE, notes, secretsSentTo } from './support.ts';

const asksForNotes = ({ text }) => text.includes('handoff notes');

/** Straight from the agents' own folders, so that a session counts even if Baton would hide it. */
const sessionsOnDisk = ({ home, env }) =>
  createAgents(hostFor(home, env)).flatMap(({ reader }) => locateSources(reader).map(({ id, stamp }) => [id, stamp]));

const HEADLESS = createAgents(hostFor('/nowhere')).flatMap(({ name, headless }) => (headless ? name : []));

describe.skipIf(lacksAgents()).each(HEADLESS)('the real %s', (agent) => {
  it('writes a draft in a fork of its session, and serves as the model for another, leaving no trace', async () => {
    const world = await scratchWorld({ agents: true, reply: (request) => (asksForNotes(request) ? notes() : {}) });
    if (agent === 'opencode') await createRealDatabase(world.env);
    const own = addSession(world, agent);
    const other = addRelaySession(world, agent === 'pi' ? 'claude' : 'pi');
    const before = { hash: hashFile(own.file), sessions: sessionsOnDisk(world) };
    const requestsFor = async (session, writer, env) => {
      const sent = world.mock.requests.length;
      const draft = await world.json(['handoff', session.id, '--print', '--writer', writer], { env });
      expect(draft.warnings.filter((warning) => warning.startsWith('Fell back'))).toEqual([]);
      expect(draft).toMatchObject({ writer, brief: expect.stringContaining(`${NOTE} [m3]`) });
      return world.mock.requests.slice(sent).filter(asksForNotes);
    };

    const [fork] = await requestsFor(own, 'self');
    expect(fork.messages).toContainEqual({
      role: 'assistant',
      text: 'The factor is fixed, but the rounding test fails.',
    });
    expect(fork.text).not.toContain('webhook');

    const [asModel] = await requestsFor(other, 'model', { BATON_MODEL: agent });
    expect(asModel.text).toContain('We dropped Redis');
    expect(asModel.text).not.toContain('feet conversion');

    expect(secretsSentTo(world.mock)).toEqual([]);
    expect({ hash: hashFile(own.file), sessions: sessionsOnDisk(world) }).toEqual(before);
    expect((await world.json(['list'])).sessions).toHaveLength(2);
  });
});
