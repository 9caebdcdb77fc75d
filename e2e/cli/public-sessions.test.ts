/** @module-tag slow */
import { readFileSync } from 'node:fs';
import { countTokens } from '@baton/brief';
import { lacksRecordings } from '@support/needs.ts';
import { placePublicSessions } from '@support/public-sessions.ts';
import { scratchWorld } from '@support/scratch.ts';
import { hashFile } from '@support/world.ts';
import { expect, it } from 'vitest';

const hasTypedWords = (file) => /"(role|type)": ?"user"/.test(readFileSync(file, 'utf8'));

it.skipIf(lacksRecordings())(
  "indexes, titles and briefs real people's sessions, and leaves their files alone",
  async () => {
    const world = await scratchWorld();
    const files = [...new Set(placePublicSessions(world.home))];
    const before = files.map(hashFile);

    const { skipped } = await world.json(['index']);
    expect(skipped.filter(({ file }) => hasTypedWords(file))).toEqual([]);

    const server = await world.serve();
    const { sessions } = await server.api('GET', '/sessions?limit=1000');
    expect(sessions.length).toBeGreaterThan(50);
    expect(
      sessions
        .filter(({ title }) => !/\p{L}{2}/u.test(title) || /^(<|Caveat:|Untitled|# AGENTS)|\n/.test(title))
        .map(({ ref }) => ref),
    ).toEqual([]);

    for (const { ref } of sessions) {
      for (const budget of [500, 10_000]) {
        const { brief } = await server.api('POST', '/handoffs', { session: ref, budget });
        expect(countTokens(brief), ref).toBeLessThanOrEqual(budget);
        expect(brief.includes('\n## Your task\n'), ref).toBe(true);
      }
    }
    expect(files.map(hashFile)).toEqual(before);
  },
);
