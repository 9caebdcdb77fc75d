import { cpSync, existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { lacksRecordings, SHARED } from '@support/needs.ts';
import { hostFor, locateSources, readSession, readSessionById } from '@support/read-session.ts';
import { expectWellFormed } from '@support/reader-conformance.ts';
import { scratchFolder } from '@support/scratch.ts';
import { describe, expect, test } from 'vitest';
import { createGemini } from '../../src/gemini/index.ts';
import { findFiles, readJson } from '../../src/shared/files.ts';

const SAMPLES = join(SHARED, 'samples/gemini-cli');
const PUBLIC = join(SHARED, 'public/gemini-cli');

/** What the CLI adds by itself, which is no message of the conversation. */
const ADDED = /^(?:<session_context>|Got it\. Thanks|\[The previous response was interrupted)/;

function received({ role, parts }) {
  const attachments = parts.findIndex(({ text }) => text?.includes('--- Content from referenced files ---'));
  return parts.slice(0, attachments === -1 ? undefined : attachments).flatMap(({ text, toolCall, toolResult }) => {
    if (toolCall) return `tool: ${toolCall}`;
    if (toolResult || ADDED.test(text)) return [];
    if (text.startsWith('I ran the following shell command')) return 'tool: run_shell_command';
    return `${text.startsWith('<state_snapshot>') ? 'summary' : role === 'model' ? 'assistant' : 'user'}: ${text}`;
  });
}

describe.skipIf(lacksRecordings())('recorded Gemini CLI sessions', () => {
  test.each(existsSync(SAMPLES) ? readdirSync(SAMPLES) : [])('live is what the model received in %s', (name) => {
    const { sessionId, messages } = readJson(join(SAMPLES, name, 'expected.json'));
    const { reader } = createGemini(hostFor(join(SAMPLES, name)));
    const { live, skipped, meta } = readSessionById(reader, sessionId);
    expect(live.map(({ kind, name, text }) => `${kind}: ${name ?? text}`)).toEqual(messages.flatMap(received));
    expect([skipped, meta.cwd]).toEqual([{}, expect.stringMatching(/^\//)]);

    const results = messages.flatMap(({ parts }) => parts.filter(({ toolResult }) => toolResult));
    const calls = live.filter(({ kind, action }) => kind === 'tool' && !action.byUser);
    for (const [index, { result }] of calls.entries()) {
      if (!results[index].text.includes('[…]')) expect(results[index].text).toContain(result?.output ?? '');
    }
  });

  test('real people’s sessions are read whole, with their folder', () => {
    const home = scratchFolder();
    const files = [...findFiles(PUBLIC, 2, () => true)];
    for (const { file } of files) cpSync(file, join(home, '.gemini/tmp/project/chats', `session-${basename(file)}`));
    const { reader } = createGemini(hostFor(home));
    const sessions = locateSources(reader).map((source) => readSession(reader, source));
    expect(sessions).toHaveLength(files.length);
    for (const session of sessions) {
      expectWellFormed(session);
      expect(session).toMatchObject({
        skipped: {},
        meta: { cwd: expect.any(String), contextTokens: expect.any(Number) },
      });
      expect(session.history[0].kind).toBe('user');
      expect(session.history.filter(({ kind, result }) => kind === 'tool' && !result)).toEqual([]);
    }
  });
});
