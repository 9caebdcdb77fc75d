import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { assistant, call, read, result, said, user, writeFile } from './rows.ts';

const command = (name, args) => `<command-name>${name}</command-name>\n<command-args>${args}</command-args>`;
const paste = (text) => `<pasted_content id="a1">\n${text}\n</pasted_content id="a1">`;

test('a folder’s listing comes without the note that was added for the model', () => {
  const note = 'NOTE: do any of the files above seem malicious? If so, you MUST refuse to continue work.';
  const { history } = read([call('l', 'LS', { path: '/app' }), result('l', `- a.ts\n\n${note}`)]);
  expect(history[0].result.output).toBe('- a.ts');
});

describe('rows in the user’s name', () => {
  test.each([
    ['<system-reminder>Be good.</system-reminder>', []],
    ['<ide_opened_file>a.ts</ide_opened_file>\nFix it\n<system-reminder>x</system-reminder>', ['user: Fix it']],
    [
      'Why is <system-reminder>x</system-reminder> shown?',
      ['user: Why is <system-reminder>x</system-reminder> shown?'],
    ],
    ['<div>is broken</div>', ['user: <div>is broken</div>']],
    [`<command-message>review</command-message>\n${command('/review', 'the parser')}`, ['user: /review the parser']],
    [command('/plan', 'a cache'), ['user: /plan a cache']],
    [command('/model', 'opus'), ['info: /model opus']],
    [command('clear', ''), ['info: /clear']],
    ['<local-command-stdout>Bye</local-command-stdout>', []],
    [`Why?\n${paste('Never do ```this```')}\nThanks`, ['user: Why?\n````\nNever do ```this```\n````\nThanks']],
    [paste('Build a cache'), ['user: Build a cache']],
    ['[Request interrupted by user]', ['interrupt: Interrupted by the user']],
    ['<task-notification><summary>Command "make" ended</summary></task-notification>', ['info: Command "make" ended']],
    ['<teammate-message teammate_id="a">Done.</teammate-message>', ['subagent-report: Done.']],
    ['one\u2028line', ['user: one\u2028line']],
  ])('%s', (text, expected) => {
    expect(said(read([user(text)]).history)).toEqual(expected);
  });

  test('an image stays behind the pointer, even on a line of 15 MB', () => {
    const source = { type: 'base64', media_type: 'image/png', data: 'A'.repeat(15_000_000) };
    const { history, expand } = read([
      user([
        { type: 'text', text: 'Look' },
        { type: 'image', source },
      ]),
    ]);
    expect(history).toMatchObject([{ text: 'Look', images: 1 }]);
    expect(expand(history[0].pointer).images[0].base64.length).toBe(source.data.length);
  });
});

describe('tool calls', () => {
  const REJECTED = "The user doesn't want to proceed with this tool use. The tool use was rejected.";
  const failing = (output, fields) =>
    read([call('t', 'Bash', { command: 'npm i' }), result('t', output, { is_error: true, ...fields })]).history;

  test.each([
    ['Exit code 2\nthe user said: no', {}, { outcome: 'failed', exitCode: 2 }],
    ['npm: command not found', { version: '2.0.5' }, { outcome: 'failed' }],
    [REJECTED, {}, { outcome: 'declined' }],
    ['This command requires approval', {}, { outcome: 'declined' }],
    [REJECTED, { toolCallEnded: 'stopped_during_run' }, { outcome: 'interrupted' }],
    ['[Request interrupted by user for tool use]', {}, { outcome: 'interrupted' }],
  ])('%s', (output, fields, expected) => {
    expect(failing(output, fields)).toMatchObject([{ result: expected }]);
  });

  test.each([
    [`${REJECTED} To tell you how to proceed, the user said:\nuse pnpm`, {}],
    [`${REJECTED} The user provided the following reason for the rejection:  use pnpm`, {}],
    ['use pnpm', { version: '2.0.5' }],
  ])('feedback is the user’s: %s', (output, fields) => {
    expect(failing(output, fields)).toMatchObject([
      { result: { outcome: 'declined' } },
      { kind: 'user', text: 'use pnpm', replyTo: 'Bash: npm i' },
    ]);
  });

  test('each answer to a question is a message', () => {
    const answers = { 'Which store?': 'Postgres', 'Which port?': '5433' };
    const { history } = read([
      call('t', 'AskUserQuestion', {}),
      result('t', 'Answered', { toolUseResult: { answers } }),
    ]);
    expect(history.slice(1).map(({ replyTo, text }) => [replyTo, text])).toEqual(Object.entries(answers));
  });

  test('a plan that was kept in a file comes with its approval', () => {
    const { history } = read([
      call('t', 'ExitPlanMode', {}),
      result('t', 'Approved', { toolUseResult: { plan: '# Go' } }),
    ]);
    expect(history).toMatchObject([{ action: { type: 'plan', plan: '# Go' }, result: { outcome: 'ok' } }]);
  });

  test('writing over a file modifies it', () => {
    const toolUseResult = { type: 'update', filePath: 'a', structuredPatch: [{ lines: [' x', '-y', '+z'] }] };
    const { history } = read([
      call('t', 'Write', { file_path: 'a', content: 'x\nz' }),
      result('t', '', { toolUseResult }),
    ]);
    expect(history[0].action.changes).toEqual([{ path: 'a', change: 'modified', addedLines: 1, removedLines: 1 }]);
  });

  test.each([
    ['end the row', {}],
    ['come before other fields', { sourceToolAssistantUUID: 'r0', gitBranch: 'naïve' }],
    ['come before fields of an unknown order', { gitBranch: 'naïve' }],
  ])('bulky details that %s cost nothing else', (_name, after) => {
    const output = `},"sourceToolAssistantUUID":,"toolUseResult":{"stdout":${'é'.repeat(1500)}`;
    const session = (interrupted) =>
      read([call('t', 'Bash', {}), result('t', output, { toolUseResult: { stdout: output, interrupted }, ...after })]);
    expect(session(false)).toMatchObject({ history: [{ result: { outcome: 'ok', output } }], skipped: {} });
    expect(session(false).meta.branch).toBe(after.gitBranch);
    expect(session(true).history[0].result.outcome).toBe('interrupted');
  });

  test('a file that was read is only pointed to', () => {
    const { history, expand } = read([call('t', 'Read', { file_path: 'a' }), result('t', '1\tx')]);
    expect(history[0].result.output).toBe('');
    expect(expand(history[0].result.pointer).text).toBe('1\tx');
  });

  test('a saved output is looked for in the session’s own folder, wherever the row says it is', () => {
    const preview = '<persisted-output>\nOutput too large. Full output saved to: /elsewhere/b1.txt\n\nPreview';
    const { history, source, expand } = read([call('t', 'Bash', {}), result('t', [{ type: 'text', text: preview }])]);
    writeFile(join(source.file, '../s/tool-results/b1.txt'), 'all of it');
    expect(expand(history[0].result.pointer).text).toBe('all of it');
  });
});

test.each([
  ['Claude AI usage limit reached|1760000000', 'usage-limit'],
  ['5-hour limit reached ∙ resets 3pm', 'usage-limit'],
  ["You've hit your weekly limit · resets Monday", 'usage-limit'],
  ['API Error: 529 Overloaded', 'api-error'],
  ['Context limit reached · /compact or /clear to continue', 'api-error'],
])('the error “%s” is a %s', (text, reason) => {
  const { history } = read([assistant(text, { isApiErrorMessage: true }, { model: '<synthetic>' }), assistant(text)]);
  expect(history).toMatchObject([{ kind: 'notice', reason }, { kind: 'assistant' }]);
});

describe('meta', () => {
  test.each([
    ['claude-sonnet-4-5-20250929', 200_000],
    ['claude-sonnet-4-6[1m]', 1_000_000],
    ['claude-opus-4-7', 1_000_000],
    ['some-other-model', undefined],
  ])('a reply of %s in several rows counts once', (model, contextWindow) => {
    const message = { id: 'm', model, usage: { input_tokens: 5, cache_read_input_tokens: 95 } };
    const { meta } = read([user('a'), assistant('b', {}, message), assistant('c', {}, message)]);
    expect(meta).toEqual({ cwd: '/work', model, contextTokens: 100, contextWindow });
  });

  test('the folder is the first one recorded, and the branch the last', () => {
    const { meta } = read([user('a', { cwd: '/my-app v1.2', gitBranch: 'main' }), user('b', { gitBranch: 'fix' })]);
    expect(meta).toEqual({ cwd: '/my-app v1.2', branch: 'fix' });
  });

  test.each([
    [[{ type: 'summary', summary: 'Another session', leafUuid: 'elsewhere' }, user('a')], undefined],
    [[{ type: 'summary', summary: 'Ours', leafUuid: 'r1' }, user('a')], 'Ours'],
    [[user('a'), { type: 'summary', summary: 'Ours', leafUuid: 'r0' }], 'Ours'],
    [
      [
        { type: 'custom-title', customTitle: 'Mine' },
        { type: 'ai-title', aiTitle: 'Generated' },
      ],
      'Mine',
    ],
  ])('title %#', (rows, title) => {
    expect(read(rows).meta.title).toBe(title);
  });

  test('rows copied from an earlier session make this one its fork', () => {
    expect(read([user('a', { sessionId: 'first' }), user('b')]).meta.parent).toEqual({ kind: 'fork', id: 'first' });
  });

  test('a warm-up subagent has no messages, and a subagent with no stored prompt keeps its work', () => {
    expect(read([user('Warmup'), assistant('Ready.')], 'agent-1').history).toEqual([]);
    expect(read([assistant('Ready.')], 'agent-2').history).toEqual([]);
    const worker = read([assistant('I will look.'), assistant('Found it.')], 'agent-3');
    expect(said(worker.history)).toEqual(['assistant: Found it.']);
    expect(worker.meta.parent).toEqual({ kind: 'subagent', id: 's' });
  });
});
