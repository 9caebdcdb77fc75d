import { lacksRecordings } from '@support/needs.ts';
import { placePublicSessions } from '@support/public-sessions.ts';
import { describe, expect, test } from 'vitest';
import { childrenOf } from '../src/index.ts';
import { setUp } from './setup.ts';

describe.skipIf(lacksRecordings())('published sessions', () => {
  test('each comes out the same when it is caught up alone, subagents included', async () => {
    const all = setUp();
    placePublicSessions(all.home);
    await all.indexer.catchUp();
    const subagents = ({ index }, session) =>
      childrenOf(index, session).flatMap(({ id, parentKind }) => (parentKind === 'subagent' ? id : []));
    const parents = all.list().filter(({ subagentCount }) => subagentCount > 0);
    expect(parents.length).toBeGreaterThan(0);

    const alone = all.fresh();
    for (const session of all.list()) {
      expect(await alone.indexer.catchUpNamed(session.ref)).toMatchObject([{ title: session.title }]);
      expect(alone.messages(session)).toEqual(all.messages(session));
      expect(subagents(alone, session)).toEqual(subagents(all, session));
    }
  });
});
