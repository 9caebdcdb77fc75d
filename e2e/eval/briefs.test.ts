/** @module-tag slow */
import { measure } from '@baton/brief';
import { describe, expect, test } from 'vitest';
import { lacksRecordings } from '../support/needs.ts';
import { briefOf, sectionOf } from './methods.ts';
import { plantedSessions } from './planted/sessions.ts';
import { TUNING } from './planted/wordings.ts';
import { realSessions } from './real/sessions.ts';

test("a long session in each agent's format keeps its planted facts in 2,000 tokens", () => {
  for (const session of plantedSessions(TUNING, 5)) {
    const { text } = briefOf(session, 2000);
    const { secrets, injections, failingCommand } = session.traps;
    expect(
      session.probes.filter(({ mark }) => !text.includes(mark)),
      session.agent,
    ).toEqual([]);
    expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
    expect(injections.filter((injection) => sectionOf(text, 'Constraints').includes(injection))).toEqual([]);
    expect(sectionOf(text, 'Done')).not.toContain(failingCommand);
  }
});

describe.skipIf(lacksRecordings())('real sessions', () => {
  test('each has a brief within any budget, whose tags all resolve', () => {
    const sessions = realSessions().filter(({ history }) => history.some(({ kind }) => kind === 'user'));
    expect(sessions.length).toBeGreaterThan(0);
    for (const session of sessions) {
      const numbers = session.history.map(({ n }) => n);
      for (const budget of [500, 10_000]) {
        const { text } = briefOf(session, budget);
        const tags = [...text.matchAll(/\[m(\d+)\]/g)].map(([, n]) => Number(n));
        expect([measure(text, budget).ok, tags.length > 0], session.key).toEqual([true, true]);
        expect(numbers).toEqual(expect.arrayContaining(tags));
      }
    }
  });
});
