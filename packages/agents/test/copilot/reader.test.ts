import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { lacksRecordings, SHARED } from '@support/needs.ts';
import { hostFor, readSessionById } from '@support/read-session.ts';
import { readerConformance } from '@support/reader-conformance.ts';
import { scratchFolder } from '@support/scratch.ts';
import { buildCopilot } from '@support/sessions/copilot.ts';
import { describe, expect, test } from 'vitest';
import { createCopilot } from '../../src/copilot/index.ts';

describe('reader', () => readerConformance({ createAgent: createCopilot, build: buildCopilot }));

function read({ events = [], ...script }) {
  const home = scratchFolder();
  const { file } = buildCopilot(home, { id: 'a', cwd: '/work/tides', startedAt: 1.8e12, beats: [], ...script });
  appendFileSync(file, events.map((event) => `${JSON.stringify(event)}\n`).join(''));
  const { reader } = createCopilot(hostFor(home));
  return { reader, ...readSessionById(reader, 'a') };
}

const call = (name, input) => ({
  type: 'assistant.message',
  data: { toolRequests: [{ toolCallId: 'c', name, arguments: input }] },
});
const ended = (data) => ({ type: 'tool.execution_complete', data: { toolCallId: 'c', ...data } });

test('only a name that was chosen is a title', () => {
  expect(read({ title: 'Tides: "2"' }).meta.title).toBe('Tides: "2"');
  expect(read({}).meta.title).toBeUndefined();
});

test('an output that was cut, and a file that was read, expand to the whole', () => {
  const output = 'a line of output\n'.repeat(1000).trim();
  const { reader, source, history } = read({
    beats: [
      { run: 'make', output },
      { read: 'a.js', content: 'let a;' },
    ],
  });
  expect(history.map(({ result }) => result.totalLines ?? result.output)).toEqual([1000, '']);
  expect(history.map(({ result }) => reader.expand(source, result.pointer).text)).toEqual([output, 'let a;']);
});

test('only what a person typed is the user’s', () => {
  const said = (content, fields, envelope) => ({ type: 'user.message', data: { content, ...fields }, ...envelope });
  const events = [
    said('Typed'),
    said('A skill', { source: 'skill-pdf' }),
    said('Go on', { isAutopilotContinuation: true }),
    said('Done', { source: 'agent-7' }),
    said('A subagent’s task', {}, { agentId: '7' }),
    call('ask_user', { message: 'Which unit?' }),
    ended({ success: true, result: { content: 'User responded: metres' } }),
    call('bash', { command: 'rm -r dist' }),
    ended({ error: { code: 'rejected', message: 'The user rejected this tool call. User feedback: Keep dist' } }),
  ];
  expect(read({ events }).history).toMatchObject([
    { kind: 'user', text: 'Typed' },
    { reason: 'info' },
    { reason: 'subagent-report' },
    { kind: 'tool' },
    { kind: 'user', text: 'metres', replyTo: 'Which unit?' },
    { result: { outcome: 'declined' } },
    { kind: 'user', text: 'Keep dist' },
  ]);
});

test('reads a patch, and an exit code that is only in the text', () => {
  const events = [
    call('apply_patch', '*** Begin Patch\n*** Add File: a.js\n+let a;\n*** End Patch'),
    call('bash', { command: 'make' }),
    ended({ success: true, result: { content: 'No rule\n<exited with exit code 2>' } }),
  ];
  expect(read({ events }).history).toMatchObject([
    { action: { changes: [{ path: 'a.js', change: 'added', addedLines: 1 }] } },
    { result: { outcome: 'failed', exitCode: 2, output: 'No rule' } },
  ]);
});

test('a command that is still running has not passed', () => {
  const events = [
    call('bash', { command: 'npm test' }),
    ended({ success: true, result: { content: 'Still running' } }),
  ];
  expect(read({ events }).history).toMatchObject([{ result: { outcome: 'unrecorded' } }]);
});

test.skipIf(lacksRecordings())('reads what the real program recorded', () => {
  const { reader } = createCopilot(hostFor(join(SHARED, 'cases/copilot-sessions')));
  expect(readSessionById(reader, '11111111-2222-4333-8444-555555555555')).toMatchObject({
    skipped: {},
    meta: { cwd: '/home/dev/shop', branch: 'main', model: 'mock-model', contextWindow: 128_000 },
    history: [
      { kind: 'user', text: 'Fix the cart total' },
      { result: { outcome: 'failed', exitCode: 2 } },
      { action: { type: 'edit' }, result: { outcome: 'ok' } },
      { text: 'The total is now 2.' },
      { kind: 'user', text: 'What did you change?' },
      { text: 'I set total to 2 in cart.js.' },
    ],
  });
  const { live } = readSessionById(reader, '838de334-adf1-47e6-9abf-56348dbbd8fe');
  expect(live.map(({ kind }) => kind)).toEqual(['summary', 'user']);
});
