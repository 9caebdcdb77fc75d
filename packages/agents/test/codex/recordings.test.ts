import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lacksRecordings, SHARED } from '@support/needs.ts';
import { hostFor, locateSources, readSession, readSessionById } from '@support/read-session.ts';
import { expectWellFormed } from '@support/reader-conformance.ts';
import { describe, expect, test } from 'vitest';
import { inTag } from '../../src/codex/content.ts';
import { createCodex } from '../../src/codex/index.ts';

const SAMPLES = join(SHARED, 'samples/codex');
const PUBLIC = join(SHARED, 'public/codex');

const readerOf = (sample) => createCodex(hostFor(join(SAMPLES, sample))).reader;
const readAll = (sample) => locateSources(readerOf(sample)).map((source) => readSession(readerOf(sample), source));
const toolsIn = ({ history }) =>
  history
    .filter(({ kind }) => kind === 'tool')
    .map(({ action, result }) => [action.type, result?.outcome, result?.exitCode]);

/** The messages that an item of the model's request should have become. */
function expectedMessages({ role, kind, text, name, id }, items) {
  if (kind === 'compaction') return { kind: 'summary', encrypted: true };
  if (kind === 'tool_call') {
    const result = items.find((item) => item.kind === 'tool_result' && item.id === id);
    const commands = result.text.match(/"chunk_id"/g)?.length ?? 1;
    const call = { kind: 'tool', ...(name !== 'exec' && { name }), ...(!result.addedOnResume && { result: {} }) };
    return Array(commands).fill(call);
  }
  if (kind !== 'text') return [];
  if (role === 'agent') return { kind: 'notice', text: expect.stringContaining(text.split('\n').at(-1)) };
  if (text.startsWith('Another language model')) return { kind: 'summary', text: text.split('\n')[1] };
  if (text.startsWith('<user_shell_command>')) return { action: { command: inTag(text, 'command'), byUser: true } };
  if (text.startsWith('<skill>')) return { action: { type: 'skill', name: inTag(text, 'name') } };
  if (text.startsWith('<image')) return { kind: role, text: text.split('\n').at(-1), images: 1 };
  return { kind: role, text };
}

describe.skipIf(lacksRecordings())('sessions that Codex wrote', () => {
  test.each(existsSync(SAMPLES) ? readdirSync(SAMPLES) : [])('%s: the live view is what a resume sends', (sample) => {
    const { sessionId, file, messages } = JSON.parse(readFileSync(join(SAMPLES, sample, 'expected.json'), 'utf8'));
    const session = readSessionById(readerOf(sample), sessionId);
    expect(session.live).toMatchObject(messages.flatMap((item) => expectedMessages(item, messages)));
    expect(session.source.file).toBe(join(SAMPLES, sample, file));
    expect(session.skipped).toEqual({});
    expect(session.warning).toBeUndefined();
  });

  test.each(['tools-code-mode', 'tools-direct', 'older-0.125-rollback'])('%s: each call has its outcome', (sample) => {
    expect(toolsIn(readAll(sample)[0]).slice(0, 5)).toEqual([
      ['read', 'ok', 0],
      ['run', 'ok', 0],
      ['edit', 'ok', undefined],
      ['run', 'failed', 1],
      ['todos', 'ok', undefined],
    ]);
  });

  test('a command that ends after its turn, or is stopped, completes its own call', () => {
    const [session] = readAll('tui-rewind-queue-interrupt');
    expect(toolsIn(session).map(([, outcome]) => outcome)).toEqual(['ok', 'ok', 'interrupted']);
    expect(session.history.at(-1).reason).toBe('interrupt');
    expect(session.meta).toMatchObject({ title: 'tide-format', contextTokens: 1240, contextWindow: 258_400 });
  });

  test('a subagent is a session of its own, without its parent’s turns in its history', () => {
    const [parent, child] = readAll('subagent').sort((a, b) => a.source.id.localeCompare(b.source.id));
    expect(child.meta.parent).toEqual({ kind: 'subagent', id: parent.source.id });
    expect(parent.history[1].action).toEqual({ type: 'subagent', description: 'survey', sessionId: child.source.id });
    expect(child.history.map(({ kind }) => kind)).toEqual(['notice', 'assistant']);
  });

  test('pointers lead to whole outputs and to images', () => {
    const [{ source, history }] = readAll('tools-code-mode');
    const expand = (pointer) => readerOf('tools-code-mode').expand(source, pointer);
    const { result } = history.find((message) => message.result?.totalLines);
    expect(expand(result.pointer).text.length).toBeGreaterThan(result.output.length);
    expect(expand(history.find(({ images }) => images).pointer).images).toMatchObject([{ mediaType: 'image/png' }]);
  });

  test('every public session starts with typed words and has no unknown row', () => {
    const { reader } = createCodex(hostFor(PUBLIC));
    const files = readdirSync(PUBLIC, { recursive: true }).filter((file) => file.endsWith('.jsonl'));
    expect(files.length).toBeGreaterThan(0);
    for (const file of files) {
      const [{ source }] = reader.locate(PUBLIC, join(PUBLIC, file));
      const session = readSession(reader, source);
      expectWellFormed(session);
      expect(session.skipped).toEqual({});
      const isSubagent = session.meta.parent?.kind === 'subagent';
      expect(session.history[0]).toMatchObject(isSubagent ? { reason: 'task' } : { kind: 'user' });
      expect(session.history.filter(({ kind, text }) => kind === 'user' && /^[<#]/.test(text))).toEqual([]);
    }
  });
});
