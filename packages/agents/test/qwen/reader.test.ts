import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { lacksRecordings, SHARED } from '@support/needs.ts';
import { hostFor, readSessionById } from '@support/read-session.ts';
import { readerConformance, writerConformance } from '@support/reader-conformance.ts';
import { scratchFolder } from '@support/scratch.ts';
import { buildQwen } from '@support/sessions/qwen.ts';
import { describe, expect, test } from 'vitest';
import { createQwen } from '../../src/qwen/index.ts';

describe('reader', () => readerConformance({ createAgent: createQwen, build: buildQwen }));
describe('writer', () => writerConformance({ createAgent: createQwen }));

function read(records, beats = []) {
  const home = scratchFolder();
  const { file } = buildQwen(home, { id: 'a', cwd: '/work/tides', startedAt: 1.8e12, beats });
  appendFileSync(file, records.map((record) => `${JSON.stringify(record)}\n`).join(''));
  return readSessionById(createQwen(hostFor(home)).reader, 'a');
}

const user = (text, fields) => ({ uuid: text, type: 'user', message: { parts: [{ text }] }, ...fields });
const system = (subtype, systemPayload, fields) => ({ type: 'system', subtype, systemPayload, ...fields });
const texts = (messages) => messages.map(({ text }) => text);

test('a rewind drops the turns after its parent, and a record beside the chain does not', () => {
  const { history } = read([
    user('One', { parentUuid: null }),
    user('Two', { parentUuid: 'One' }),
    system('rewind', {}, { uuid: 'r', parentUuid: 'One' }),
    user('Three', { parentUuid: 'r' }),
    system('session_artifact_event', {}, { uuid: 's', parentUuid: 'One' }),
  ]);
  expect(texts(history)).toEqual(['One', 'Three']);
});

test('only what a person typed is the user’s', () => {
  const response = { output: 'User has provided the following answers:\n\n**Unit**: metres\n**Zone**: UTC' };
  const { history } = read([
    user('Expanded', { systemPayload: { displayText: 'Typed' } }),
    user('A task ended', { subtype: 'notification', provenance: 'system' }),
    { type: 'tool_result', message: { parts: [{ functionResponse: { name: 'ask_user_question', response } }] } },
  ]);
  expect(history).toMatchObject([
    { kind: 'user', text: 'Typed' },
    { kind: 'notice' },
    { kind: 'user', text: 'metres', replyTo: 'Unit' },
    { kind: 'user', text: 'UTC', replyTo: 'Zone' },
  ]);
});

test('a limit is noted once, and not for a request on the side', () => {
  expect(read([], [{ stop: 'usage-limit' }]).history).toMatchObject([{ reason: 'usage-limit' }]);
  const uiEvent = { 'event.name': 'qwen-code.api_error', prompt_id: 'side-query:session-title', status_code: 429 };
  expect(read([system('ui_telemetry', { uiEvent })]).history).toEqual([]);
});

test('a compression without a summary keeps the conversation', () => {
  const compressedHistory = [{ parts: [{ text: 'One' }] }];
  expect(texts(read([user('One'), system('chat_compression', { compressedHistory })]).live)).toEqual(['One']);
});

test.skipIf(lacksRecordings())('reads what the real program recorded', () => {
  const { reader } = createQwen(hostFor(join(SHARED, 'cases/qwen-session')));
  expect(readSessionById(reader, '11111111-2222-4333-8444-666666666666')).toMatchObject({
    skipped: {},
    meta: { cwd: '/home/dev/shop', branch: 'main', model: 'mock-model' },
    history: [
      { kind: 'user', text: 'Fix the cart total' },
      { result: { outcome: 'failed', exitCode: 2, output: expect.stringMatching(/^export const/) } },
      { action: { type: 'read' } },
      { action: { diff: expect.stringContaining('+export const total = 2;') } },
      { text: 'The total is now 2.' },
      { kind: 'user', text: 'What did you change?' },
      { text: 'I set total to 2 in cart.js.' },
    ],
  });
});
