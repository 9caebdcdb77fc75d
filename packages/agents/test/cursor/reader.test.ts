import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { hostFor, locateSources, readSessionById } from '@support/read-session.ts';
import { readerConformance } from '@support/reader-conformance.ts';
import { scratchFolder } from '@support/scratch.ts';
import { buildCursor } from '@support/sessions/cursor.ts';
import { describe, expect, test } from 'vitest';
import { createCursor } from '../../src/cursor/index.ts';

describe('reader', () => readerConformance({ createAgent: createCursor, build: buildCursor, summaries: false }));

const user = (text) => ({ role: 'user', message: { content: [{ type: 'text', text }] } });

function cursorHome() {
  const home = scratchFolder();
  const { reader } = createCursor(hostFor(home));
  function add(path, rows) {
    const file = join(home, '.cursor/projects', path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, rows.map((row) => `${JSON.stringify(row)}\n`).join(''));
  }
  return { home, reader, add, read: (id) => readSessionById(reader, id) };
}

test('no call has a result, and a prompt that a compaction repeats is read once', () => {
  const { home, read } = cursorHome();
  const beats = [
    { user: 'Fix the test' },
    { run: 'npm test', output: 'FAIL', exitCode: 1 },
    { compaction: '' },
    { assistant: 'Looking.' },
    { stop: 'interrupt' },
    { user: 'Fix the test' },
    { stop: 'usage-limit' },
  ];
  buildCursor(home, { id: 'a', cwd: '/work/tides', startedAt: 1.8e12, beats });
  expect(read('a').meta.cwd).toBe('/work/tides');
  expect(read('a').history).toMatchObject([
    { kind: 'user', text: 'Fix the test', at: 1.8e12 },
    { kind: 'tool', text: 'npm test', result: { outcome: 'unrecorded' } },
    { kind: 'assistant', text: 'Looking.' },
    { reason: 'interrupt' },
    { kind: 'user', text: 'Fix the test' },
    { reason: 'usage-limit' },
  ]);
});

test.each([
  ['UTC+3', '10:06'],
  ['UTC+5:30', '07:36'],
  ['UTC-7', '20:06'],
])('reads a time in %s', (zone, utc) => {
  const { add, read } = cursorHome();
  const text = `<timestamp>Sunday, Jul 26, 2026, 1:06 PM (${zone})</timestamp>\n<user_query>\nHi\n</user_query>`;
  add('p/agent-transcripts/a.jsonl', [user(text)]);
  expect(read('a').history[0].at).toBe(Date.parse(`2026-07-26T${utc}Z`));
});

test('finds both layouts and subagents, and nothing else', () => {
  const { reader, add, read } = cursorHome();
  for (const path of ['old.jsonl', 'new/new.jsonl', 'new/subagents/child.jsonl', '../agent-tools/other.jsonl'])
    add(`p/agent-transcripts/${path}`, [user('Look around')]);
  expect(
    locateSources(reader)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(['child', 'new', 'old']);
  expect(read('child')).toMatchObject({
    meta: { parent: { kind: 'subagent', id: 'new' } },
    history: [{ kind: 'notice', reason: 'task' }],
  });
});

test('finds the folder of an editor’s chat on disk, unless two folders could be meant', () => {
  const { home, add, read } = cursorHome();
  const cwd = join(home, 'my work/tide_tables.v2');
  mkdirSync(cwd, { recursive: true });
  add(`${cwd.slice(1).replace(/[^a-zA-Z0-9]+/g, '-')}/agent-transcripts/a/a.jsonl`, [user('Hi')]);
  expect(read('a').meta.cwd).toBe(cwd);
  mkdirSync(join(home, 'my/work/tide-tables/v2'), { recursive: true });
  expect(read('a').meta.cwd).toBeUndefined();
});
