import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { lacksRecordings, SHARED } from '@support/needs.ts';
import { hostFor, locateSources, readSession, readSessionById } from '@support/read-session.ts';
import { expectWellFormed } from '@support/reader-conformance.ts';
import { scratchFolder } from '@support/scratch.ts';
import { describe, expect, test } from 'vitest';
import { createClaude } from '../../src/claude/index.ts';

const SAMPLES = join(SHARED, 'samples/claude-code');
const PUBLIC = join(SHARED, 'public/claude-code');

const readerOf = (sample) => createClaude(hostFor(join(SAMPLES, sample))).reader;
const inTag = (text, tag) => new RegExp(`<${tag}>(.*?)</${tag}>`, 's').exec(text)?.[1];

/** What the model was sent that is a wrapper, a repair, or part of a message counted elsewhere. */
const NOT_A_MESSAGE = /^(<local-command-|<bash-stdout>|\[Image: source|No response requested|Base directory for)/;

/** The message that a block of the model's request should have become. */
function expectedMessage({ role, kind, text, name, id }, blocks) {
  if (kind === 'tool_call') {
    const result = blocks.find((block) => block.kind === 'tool_result' && block.id === id);
    if (!result || result.addedOnResume) return { kind: 'tool', name };
    const outcome = result.isError ? expect.not.stringMatching('ok') : 'ok';
    return { kind: 'tool', name, result: { outcome } };
  }
  if (kind !== 'text' || NOT_A_MESSAGE.test(text)) return [];
  if (text.startsWith('This session is being')) return { kind: 'summary', text: /Summary:\n(.*)/.exec(text)[1] };
  if (text.startsWith('<bash-input>')) return { kind: 'tool', text: inTag(text, 'bash-input') };
  if (text.startsWith('[Request interrupted')) return { kind: 'notice', reason: 'interrupt' };
  if (text.includes('<task-notification>')) return { kind: 'notice', reason: 'subagent-report' };
  if (text.startsWith('The user sent a new message')) return { kind: 'user', text: text.split('\n')[1] };
  if (!text.startsWith('<command-')) return { kind: role, text };
  const typed = { text: `${inTag(text, 'command-name')} ${inTag(text, 'command-args')}`.trim() };
  const isSkill = text.startsWith('<command-message>');
  return isSkill ? [{ ...typed, kind: 'user' }, { action: { type: 'skill' } }] : { ...typed, kind: 'notice' };
}

describe.skipIf(lacksRecordings())('sessions that Claude Code wrote', () => {
  test.each(existsSync(SAMPLES) ? readdirSync(SAMPLES) : [])('%s: the live view is what a resume sends', (sample) => {
    const { sessionId, messages } = JSON.parse(readFileSync(join(SAMPLES, sample, 'expected.json'), 'utf8'));
    const session = readSessionById(readerOf(sample), sessionId);
    expect(session.live).toMatchObject(messages.flatMap((block) => expectedMessage(block, messages)));
    expect(session.skipped).toEqual({});
    expect(session.warning).toBeUndefined();
  });

  const readAll = (sample) => locateSources(readerOf(sample)).map((source) => readSession(readerOf(sample), source));

  test.each(['compact-auto', 'compact-manual', 'summarize-from'])('%s: the history has every message', (sample) => {
    const [{ history, messages }] = readAll(sample);
    expect(history).toEqual([...messages.values()]);
  });

  test.each(['fork', 'branch'])('%s: the copy names its original and shares its keys', (sample) => {
    const sessions = readAll(sample);
    const forks = sessions.filter(({ meta }) => meta.parent?.kind === 'fork');
    expect(forks).toHaveLength(1);
    const original = sessions.find(({ source }) => source.id === forks[0].meta.parent.id);
    expect([...original.messages.keys()][0]).toBe([...forks[0].messages.keys()][0]);
  });

  test('subagents and the calls that started them name each other', () => {
    const sessions = readAll('subagent');
    const parent = sessions.find(({ meta }) => !meta.parent);
    const children = sessions.filter(({ meta }) => meta.parent?.id === parent.source.id);
    const called = parent.history.flatMap(({ action }) => action?.sessionId ?? []);
    expect(called).toHaveLength(2);
    expect(children.map(({ source }) => source.id).sort()).toEqual(called.sort());
  });

  test('real sessions of many versions read whole, with no wrapper taken for the user’s words', () => {
    const { reader } = createClaude(hostFor(PUBLIC));
    const files = readdirSync(PUBLIC, { recursive: true }).filter((file) => file.endsWith('.jsonl'));
    expect(files.length).toBeGreaterThan(0);
    for (const name of files) {
      const file = join(PUBLIC, name);
      const session = readSession(reader, { id: basename(file, '.jsonl'), file, stamp: '', modifiedAt: 0, bytes: 0 });
      expectWellFormed(session);
      expect(session.skipped).toEqual({});
      const typed = session.history.filter(({ kind }) => kind === 'user').map(({ text }) => text);
      expect(typed.filter((text) => /^(<|Caveat|Warmup|\[Request|This session is being)/.test(text))).toEqual([]);
      const calls = session.history.filter(({ kind }) => kind === 'tool');
      // A server that was left running in the background has not ended.
      expect(calls.filter(({ result, text }) => !result && !/^p?npm (?:run )?dev\b/.test(text))).toEqual([]);
      if (/"name": ?"Read"/.test(readFileSync(file, 'utf8'))) expect(calls.length, name).toBeGreaterThan(0);
    }
  });

  test('cutting bulky rows short changes no message', () => {
    const { reader } = createClaude(hostFor(PUBLIC));
    const content = (file, id) => {
      const { history, meta } = readSession(reader, { id, file, stamp: '', modifiedAt: 0, bytes: 0 });
      return JSON.stringify({ history, meta }, (key, value) => (key === 'pointer' ? undefined : value));
    };
    const folder = scratchFolder();
    for (const name of readdirSync(PUBLIC, { recursive: true }).filter((file) => /[0-9a-f-]{36}\.jsonl$/.test(file))) {
      // With a space before its colon, the mark that starts the cut is not found.
      const spaced = readFileSync(join(PUBLIC, name), 'utf8').replaceAll('"toolUseResult":', '"toolUseResult" :');
      writeFileSync(join(folder, 'spaced.jsonl'), spaced);
      expect(content(join(PUBLIC, name), 's'), name).toBe(content(join(folder, 'spaced.jsonl'), 's'));
    }
  });
});
