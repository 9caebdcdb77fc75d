import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lacksRecordings, SHARED } from '@support/needs.ts';
import { hostFor, readSessionById } from '@support/read-session.ts';
import { expectWellFormed } from '@support/reader-conformance.ts';
import { scratchFolder } from '@support/scratch.ts';
import { changeDatabase, insertSession, messageWriter, openCodeDatabase } from '@support/sessions/opencode.ts';
import { describe, expect, test } from 'vitest';
import { openSqlite } from '../../../store/src/database/sqlite.ts';
import { createOpenCode } from '../../src/opencode/index.ts';
import { findFiles, readJson } from '../../src/shared/files.ts';

const SAMPLES = join(SHARED, 'samples/opencode');
const PUBLIC = join(SHARED, 'public/opencode');

function restore(sample) {
  const home = scratchFolder();
  cpSync(join(SAMPLES, sample), home, { recursive: true });
  const dump = `${openCodeDatabase(home)}.sql`;
  if (existsSync(dump)) openSqlite(openCodeDatabase(home)).exec(readFileSync(dump, 'utf8')).close();
  return createOpenCode(hostFor(home)).reader;
}

function received({ role, text, toolCalls = [] }) {
  if (role === 'tool' || text === 'What did we do so far?') return [];
  return [...(text ? [{ role, text }] : []), ...toolCalls.map((name) => ({ role: 'tool', text: name }))];
}

const roleOf = ({ kind }) => (kind === 'summary' ? 'assistant' : kind);

describe.skipIf(lacksRecordings())('recorded OpenCode sessions', () => {
  test.each(existsSync(SAMPLES) ? readdirSync(SAMPLES) : [])('live is what the model received in %s', (name) => {
    const { sessionId, messages } = readJson(join(SAMPLES, name, 'expected.json'));
    const reader = restore(name);
    const { live, skipped, source } = readSessionById(reader, sessionId);
    const expected = messages.flatMap(received);
    expect(live.map(roleOf)).toEqual(expected.map(({ role }) => role));
    // The model also gets synthetic parts and another model's reasoning, which nobody said.
    for (const [index, { name, text }] of live.entries()) expect(expected[index].text).toContain(name ?? text);
    expect(skipped).toEqual({});

    const results = messages.filter(({ role }) => role === 'tool');
    for (const [index, { result }] of live.filter(({ kind }) => kind === 'tool').entries()) {
      if (!result || results[index].text === '[Old tool result content cleared]') continue;
      const whole = result.pointer ? reader.expand(source, result.pointer).text : result.output;
      for (const end of results[index].text.split('[…]')) expect(whole).toContain(end);
    }
  });

  test('real people’s sessions are read whole', () => {
    const home = scratchFolder();
    for (const { file } of findFiles(PUBLIC, 2, () => true)) {
      const { info, messages } = readJson(file);
      changeDatabase(home, (database) => {
        insertSession(database, info);
        messages.forEach(messageWriter(database, info.id));
      });
      const session = readSessionById(createOpenCode(hostFor(home)).reader, info.id);
      expectWellFormed(session);
      expect(session).toMatchObject({ skipped: {}, meta: { cwd: info.directory, contextTokens: expect.any(Number) } });
      expect(session.meta.title ?? '').not.toContain('New session');
      expect([session.history[0].kind, session.history.at(-1).kind]).toEqual(['user', 'assistant']);
    }
  });
});
