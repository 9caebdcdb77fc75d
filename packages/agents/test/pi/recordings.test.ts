import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lacksRecordings, SHARED } from '@support/needs.ts';
import { hostFor, locateSources, readSession } from '@support/read-session.ts';
import { expectWellFormed } from '@support/reader-conformance.ts';
import { describe, expect, test } from 'vitest';
import { createPi } from '../../src/pi/index.ts';

const SAMPLES = join(SHARED, 'samples/pi');
const PUBLIC = join(SHARED, 'public/pi');

function readAll(home, extraFolders) {
  const { reader } = createPi(hostFor(home));
  return locateSources(reader, extraFolders).map((source) => readSession(reader, source));
}

/** The messages that one of the model's request should have become. */
function expectedMessages({ role, text, toolCalls = [] }) {
  if (role === 'tool') return [];
  const summary = /<summary>\n(.*?)\n?<\/summary>/s.exec(text)?.[1];
  if (summary) return { kind: 'summary', text: summary };
  const command = /^Ran `(.*)`/.exec(text)?.[1];
  if (command) return { action: { command, byUser: true } };
  const [, name, words] = /^<skill name="(.*?)".*<\/skill>\n\n(.*)/s.exec(text) ?? [];
  if (name) return [{ action: { type: 'skill', name } }, { kind: 'user', text: words }];
  // An extension's message goes to the model as the user's, but nobody typed it.
  const kind = text.startsWith('Hidden') ? 'notice' : role;
  return [...(text ? [{ kind, text }] : []), ...toolCalls.map((tool) => ({ kind: 'tool', name: tool }))];
}

describe.skipIf(lacksRecordings())('sessions that pi wrote', () => {
  test.each(existsSync(SAMPLES) ? readdirSync(SAMPLES) : [])('%s: the live view is what a resume sends', (sample) => {
    const { sessionId, messages } = JSON.parse(readFileSync(join(SAMPLES, sample, 'expected.json'), 'utf8'));
    const session = readAll(join(SAMPLES, sample)).find(({ source }) => source.id.startsWith(sessionId));
    expect(session.live).toMatchObject(messages.flatMap(expectedMessages));
    expect(session.skipped).toEqual({});
    expect(session.warning).toBeUndefined();
  });

  test('failures and interrupts are told apart, and stay in the history', () => {
    const [{ history, meta }] = readAll(join(SAMPLES, 'tools-and-interrupts'));
    const trouble = history
      .flatMap(({ result, reason }) => reason ?? result?.outcome ?? [])
      .filter((end) => end !== 'ok');
    expect(trouble).toEqual(['failed', 'interrupt', 'interrupted', 'interrupt', 'api-error']);
    expect(meta).toMatchObject({ title: 'Fix sum in tally', model: 'mock/mock-1', effort: 'high' });
  });

  test('a fork names its parent and shares its keys', () => {
    const sessions = readAll(join(SAMPLES, 'fork'));
    const fork = sessions.find(({ meta }) => meta.parent);
    const parent = sessions.find(({ source }) => source.id === fork.meta.parent.id);
    const own = [...fork.messages].filter(([key]) => !parent.messages.has(key));
    expect(own.map(([, { text }]) => text)).toEqual(['Only in the fork.', 'Noted: Only in the fork.']);
  });

  test('every public session starts with typed words and has no unknown row', () => {
    const { reader } = createPi(hostFor(PUBLIC));
    const sessions = [...reader.locate(PUBLIC)].map(({ source }) => readSession(reader, source));
    expect(sessions.length).toBeGreaterThan(0);
    for (const session of sessions) {
      expectWellFormed(session);
      expect(session.skipped).toEqual({});
      expect(session.history[0].kind).toBe('user');
    }
  });
});
