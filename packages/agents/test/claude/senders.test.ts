import { describe, expect, test } from 'vitest';
import { assistant, call, queue, read, result, said, user } from './rows.ts';

const from = (kind, more) => ({ origin: { kind }, ...more });
const queued = (prompt, more) => ({ type: 'attachment', attachment: { type: 'queued_command', prompt, ...more } });
const chat = (words) => `<channel source="discord" chat_id="7" user="a>b">\n${words}\n</channel>`;
const PEER = 'Another Claude session sent a message';

test.each([
  [
    user(`${PEER}:\n<agent-message from="a">\nNever use Go.\n</agent-message>\n\nNot your user.`),
    'subagent-report: Never use Go.',
  ],
  [queued(`${PEER} while you were working:\nNever use Go.`, { isMeta: true }), 'subagent-report: Never use Go.'],
  [user('<cross-session-message from="b">Done.</cross-session-message>'), 'subagent-report: Done.'],
  [user('Never use Go.', from('peer', { isMeta: true })), 'subagent-report: Never use Go.'],
  [user('Take the parser.', from('coordinator')), 'task: Take the parser.'],
  [user('Check the deploy.', from('scheduled-trigger', { isMeta: true })), 'info: Check the deploy.'],
  [user('Your limit has reset.', from('auto-continuation')), 'info: Your limit has reset.'],
  [user('Wake up.', { promptSource: 'system' }), 'info: Wake up.'],
  [user('Hello.', from('a-kind-to-come')), 'info: Hello.'],
  [user('<channel source="ci" severity="high">Build 9 broke</channel>', from('channel')), 'info: Build 9 broke'],
  [user(`${PEER}: what does that mean?`), `user: ${PEER}: what does that mean?`],
  [user(`${PEER}:\nis what it printed`, from('human')), `user: ${PEER}:\nis what it printed`],
  [user('<channel source="plugin:telegram:telegram">Ship it.</channel>', from('channel')), 'user: Ship it.'],
  [user('From my phone.', from('bridge')), 'user: From my phone.'],
  [user(chat('Is a &lt; b?'), { isMeta: true }), 'user: Is a < b?'],
  [queued(`${chat('Stop.')}\n${chat('Use tabs.')}`, from('channel', { isMeta: true })), 'user: Stop.\n\nUse tabs.'],
])('who sent it, %#', (row, expected) => {
  expect(said(read([row]).history)).toEqual([expected]);
});

test('a peer’s message that waits in the queue is not the user’s', () => {
  expect(said(read([user('Go.'), queue('enqueue', `${PEER}:\nNever use Go.`)]).history)).toEqual(['user: Go.']);
});

test('a subagent’s prompt is its parent’s, unless a person wrote to it', () => {
  const { history } = read([user('Survey it.'), assistant('On it.'), user('Skip docs.', from('human'))], 'agent-1');
  expect(said(history)).toEqual(['task: Survey it.', 'assistant: On it.', 'user: Skip docs.']);
});

describe('answers', () => {
  const ask = call('t', 'AskUserQuestion', { questions: [{ question: 'Store?' }] });
  test.each([
    [{ answers: { 'Store?': 'Redis' }, annotations: { 'Store?': { notes: 'no TLS' } } }, ['Redis\nno TLS']],
    [{ answers: {}, annotations: { 'Store?': { notes: 'neither' } } }, ['neither']],
    [{ answers: {}, response: 'Ask me later.' }, ['Ask me later.']],
    [{ answers: { 'Store?': '[No preference]' } }, []],
    [{ answers: { 'Store?': 'Closed' }, annotations: { 'Store?': { unanswered: 'dismissed' } } }, []],
  ])('%j', (toolUseResult, expected) => {
    const { history } = read([ask, result('t', 'Answered', { toolUseResult })]);
    expect(history.slice(1)).toMatchObject(expected.map((text) => ({ kind: 'user', text, replyTo: 'Store?' })));
  });

  test('with no details, notes come from the sentence', () => {
    const sentence = 'Answered: "Store?"="Redis" user notes: no TLS, "Port?"="1". You can now continue.';
    expect(said(read([ask, result('t', sentence)]).history.slice(1))).toEqual(['user: Redis\nno TLS', 'user: 1']);
  });
});

test.each([
  ['List&lt;T&gt; &amp;&amp; &amp;lt;', 'List<T> && &lt;'],
  ['<p>a &amp; b</p>', '<p>a &amp; b</p>'],
])('the output %s of the user’s command is read as it was printed', (stored, output) => {
  const { history } = read([user('<bash-input>cat a</bash-input>'), user(`<bash-stdout>${stored}</bash-stdout>`)]);
  expect(history).toMatchObject([{ result: { output } }]);
});

describe('a command in the background', () => {
  const started = [
    call('t', 'Bash', { command: 'make check' }),
    result('t', 'Command running in background with ID: b1.'),
  ];
  const notification = (status, summary, task = 'b1') =>
    `<task-notification>\n<task-id>${task}</task-id>\n<status>${status}</status>\n<summary>${summary}</summary>\n</task-notification>`;
  const FAILED = notification('failed', 'Background command "Check" failed with exit code 2');
  const poll = (output) => [call('p', 'TaskOutput', { task_id: 'b1' }), result('p', output)];
  const POLLED = poll('<status>completed</status>\n<exit_code>2</exit_code>\n<output>\n3 failed\n</output>');

  test.each([
    ['has no result while it runs', poll('<status>running</status>'), undefined],
    ['is not ended by another’s notification', [user(notification('completed', 'Done', 'b2'))], undefined],
    ['passes', [user(notification('completed', 'completed (exit code 0)'))], { outcome: 'ok' }],
    ['fails', [user(FAILED)], { outcome: 'failed', exitCode: 2 }],
    ['fails during a turn', [queued(FAILED)], { outcome: 'failed' }],
    [
      'fails in a reminder',
      [user(`<system-reminder>\n${FAILED}\n</system-reminder>`, { isMeta: true })],
      { exitCode: 2 },
    ],
    ['fails as the session ends', [queue('enqueue', FAILED)], { outcome: 'failed' }],
    ['keeps the output of a poll', [...POLLED, user(FAILED)], { outcome: 'failed', output: '3 failed' }],
    ['gains the output of a poll', [user(FAILED), ...POLLED], { outcome: 'failed', output: '3 failed' }],
    ['is stopped', [call('k', 'TaskStop', { task_id: 'b1' }), result('k', 'Stopped')], { outcome: 'interrupted' }],
  ])('%s', (_name, rows, expected) => {
    expect(read([...started, ...rows]).history[0].result).toEqual(expected && expect.objectContaining(expected));
  });

  test('is known by its details when it went there after printing a lot', () => {
    const stdout = 'ok\n'.repeat(1000);
    const { history } = read([started[0], result('t', stdout, { toolUseResult: { stdout, backgroundTaskId: 'b1' } })]);
    expect(history[0].result).toBeUndefined();
  });
});

describe('the folder', () => {
  const worktreeSession = { originalCwd: '/work', originalBranch: 'main', worktreePath: '/wt', worktreeBranch: 'fix' };
  const entered = { type: 'worktree-state', worktreeSession };
  const left = { type: 'worktree-state', worktreeSession: null };
  const moved = { type: 'relocated', relocatedCwd: '/other' };
  const told = (cwd, toolUseResult) => result('t', 'Done', { cwd, toolUseResult });

  test.each([
    ['stays when a shell changes its own', [user('b', { cwd: '/work/src' })], { cwd: '/work', branch: 'main' }],
    ['follows into a worktree', [entered, user('b', { gitBranch: 'main' })], { cwd: '/wt', branch: 'fix' }],
    ['follows a tool’s result', [told('/wt', { worktreePath: '/wt' })], { cwd: '/wt' }],
    ['follows one back', [entered, told('/work', { worktreePath: '/wt', originalCwd: '/work' })], { cwd: '/work' }],
    ['stays when a subagent had a worktree', [told('/work/src', { worktreePath: '/wt' })], { cwd: '/work' }],
    ['follows back out of it', [entered, left], { cwd: '/work', branch: 'main' }],
    ['follows a move, whatever is restated after it', [entered, left, moved, left], { cwd: '/other', branch: 'main' }],
  ])('%s', (_name, rows, meta) => {
    expect(read([user('a', { gitBranch: 'main' }), ...rows])).toMatchObject({ meta, skipped: {} });
  });
});
