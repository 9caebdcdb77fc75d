import { expect, test } from 'vitest';
import { abridge } from '../../src/claude/abridge.ts';

const FILE = 'const marks = ["}]},\\"", \'},{"type":"\']; // 潮\n'.repeat(100);
const ids = { uuid: 'r2', timestamp: '2026-03-01T10:00:00Z' };
const details = { toolUseResult: { type: 'text', file: { filePath: '/work/marks.ts', content: FILE } } };
const source = { sourceToolAssistantUUID: 'r1' };

const message = (content, ...others) => ({
  type: 'user',
  message: { role: 'user', content: [{ tool_use_id: 't1', type: 'tool_result', content }, ...others] },
});
const abridged = (...parts) => JSON.parse(abridge(Buffer.from(JSON.stringify(Object.assign({}, ...parts)))));

test.each([
  ['after its ids', [ids, details, source], { ...ids, ...source }],
  ['straight after its message', [details, source, ids], { ...ids, ...source }],
  ['at its end', [ids, details], ids],
])('a file that was read is cut from a row with its details %s', (_, fields, kept) => {
  expect(abridged(message(FILE), ...fields)).toEqual({ ...message(''), ...kept });
});

test.each([
  ['typed words', { type: 'text', text: 'And then stop.' }],
  ['another result', { tool_use_id: 't2', type: 'tool_result', content: 'Exit code 2', is_error: true }],
])('a row keeps %s beside the file', (_, block) => {
  expect(abridged(message(FILE, block), ids, details, source).message.content.at(-1)).toEqual(block);
  expect(abridged(message(FILE, block), details, source, ids).message.content.at(-1)).toEqual(block);
});
