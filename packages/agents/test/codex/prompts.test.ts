import { describe, expect, test } from 'vitest';
import { assistant, call, codexHome, event, header, item, output, readRows, user, uuid } from './rows.ts';

const lines = (rows) => readRows(rows).history.map(({ kind, reason, text }) => `${reason ?? kind}: ${text}`);
const shown = (message) => event('user_message', { message });
const labelled = (text, kind) =>
  item('message', {
    role: 'user',
    content: [{ type: 'input_text', text }],
    internal_chat_message_metadata_passthrough: { content_item_kinds: [kind] },
  });
const BROWSER =
  '<in-app-browser-context source="ambient-ui-state">\n# In app browser:\n- URL\n</in-app-browser-context>\n';
const HEARTBEAT =
  '<heartbeat>\n<automation_id>a</automation_id>\n<instructions>\nWatch CI.\n</instructions>\n</heartbeat>';

test.each([
  [`${BROWSER}\n## My request:\nFix it.`, ['user: Fix it.']],
  [`${BROWSER}Fix it.`, ['user: Fix it.']],
  [`${BROWSER}<editor-context>a.ts</editor-context>\nFix it.`, ['user: Fix it.']],
  [BROWSER, []],
  ['# In app browser:\n- URL\n\n## My request for Codex:\nFix it.', ['user: Fix it.']],
  [`# Diff comments:\nToo wide.\n${BROWSER}## My request:\nFix it.`, ['user: # Diff comments:\nToo wide.\nFix it.']],
  ['Some notes.\n## My request:\nFix it.', ['user: Some notes.\n## My request:\nFix it.']],
  [HEARTBEAT, ['info: Scheduled check: Watch CI.']],
  [HEARTBEAT.replace('<heartbeat>', '<heartbeat id="a">'), ['info: Scheduled check: Watch CI.']],
  ['<codex_delegation>\n<input>a &lt; b</input>\n</codex_delegation>', ['task: a < b']],
  ['<realtime_delegation>\n<input>Run the tests</input>\n</realtime_delegation>', ['user: Run the tests']],
  ['Why is <heartbeat> in my log?', ['user: Why is <heartbeat> in my log?']],
])('the user’s input %j', (text, expected) => {
  expect(lines([labelled(text, 'user.text'), shown(text)])).toEqual(expected);
});

test('replies to asynchronous questions are answers', () => {
  const replies = [
    { question: 'How many?', answer: 'Nine' },
    { question: 'Per?', answer: 'Hour' },
  ];
  const text = `<send_user_message_question_reply>\n${JSON.stringify(replies)}\n</send_user_message_question_reply>`;
  expect(readRows([user(text)]).history).toMatchObject([
    { kind: 'user', text: 'Nine\nHour', replyTo: 'How many?\nPer?' },
  ]);
  expect(lines([user(`${text}\nAnd log each refusal.`)])).toEqual(['user: Nine\nHour\nAnd log each refusal.']);
});

test('a subagent’s prompt is its parent’s', () => {
  const { save, read } = codexHome();
  save(uuid(2), [header(uuid(2), { parent_thread_id: uuid(1) }), user('Count the words.')]);
  expect(read(uuid(2)).history).toMatchObject([{ kind: 'notice', reason: 'task', text: 'Count the words.' }]);
});

describe('a goal', () => {
  const updated = (objective) => event('thread_goal_updated', { goal: { objective, status: 'active' } });
  const wrapper = (objective) =>
    user(
      `<codex_internal_context source="goal">\nGo on.\n<objective>\n${objective}\n</objective>\n</codex_internal_context>`,
    );
  const set = labelled(
    '<codex_internal_context source="user_goal">\nUser set the goal: "a < b"\n</codex_internal_context>',
    'user.goal',
  );

  test.each([
    ['in an event', [updated('a < b'), wrapper('a &lt; b'), updated('a < b')]],
    ['in wrappers alone', [wrapper('a &lt; b'), wrapper('a &lt; b')]],
    ['in a labelled note', [set, updated('a < b')]],
    ['in a prompt too', [user('a < b'), updated('a < b')]],
  ])('%s is the user’s request, once', (_name, rows) => {
    expect(lines(rows)).toEqual(['user: a < b']);
  });

  test('that is edited is a new request', () => {
    expect(lines([updated('One'), updated('Two')])).toEqual(['user: One', 'user: Two']);
  });

  test('that the model set is not the user’s', () => {
    const rows = [call('c', 'create_goal', { objective: 'Mine' }), updated('Mine'), output('c', '{}'), wrapper('Mine')];
    expect(readRows(rows).history).toMatchObject([{ kind: 'tool' }]);
  });
});

describe('prompts that events show', () => {
  const completed = (text) =>
    event('item_completed', { item: { type: 'UserMessage', content: [{ type: 'text', text }] } });
  const replied = (message) => event('agent_message', { message });

  test.each([
    ['after their items', [user('go'), shown('go'), assistant('ok')]],
    ['before their items', [shown('go'), user('go'), replied('ok'), assistant('ok')]],
    ['with no items', [shown('go'), replied('ok'), assistant('ok')]],
    ['with no items, in the paginated dialect', [completed('go'), assistant('ok')]],
    ['with no items for the replies either', [shown('go'), replied('ok')]],
  ])('%s are read once', (_name, turn) => {
    const { history, messages } = readRows([...turn, ...turn]);
    expect(history.map(({ n, text }) => `${n} ${text}`)).toEqual(['1 go', '2 ok', '3 go', '4 ok']);
    expect(messages.size).toBe(4);
  });

  test('are kept where only some have items', () => {
    expect(lines([user('one'), assistant('ok'), shown('two')])).toEqual(['user: one', 'assistant: ok', 'user: two']);
  });

  test('are not the user’s during a review', () => {
    const rows = [
      event('entered_review_mode'),
      shown('Review the diff.'),
      event('exited_review_mode'),
      shown('Fix it.'),
    ];
    expect(lines(rows)).toEqual(['user: Fix it.']);
  });
});

describe('a proposed plan', () => {
  const proposal = (title) => assistant(`Here it is.\n<proposed_plan>\n# ${title}\n1. Do it.\n</proposed_plan>`);
  const outcomes = (rows) =>
    readRows(rows).history.flatMap(({ action, text, result }) =>
      action?.type === 'plan' ? `${text}: ${result?.outcome}` : [],
    );

  test.each([
    ['waits for the user', [], ['A: undefined']],
    ['is accepted in the TUI', [user('Why?'), user('Implement the plan.')], ['A: ok']],
    ['is accepted in words', [user('Yes, go ahead')], ['A: ok']],
    ['is not accepted by a later yes', [user('Forget it. Fix the typo.'), user('yes')], ['A: undefined']],
    ['is replaced', [user('Smaller.'), proposal('B'), user('Implement the plan.')], ['A: declined', 'B: ok']],
  ])('%s', (_name, rows, expected) => {
    expect(outcomes([proposal('A'), ...rows])).toEqual(expected);
  });

  test('that a prompt repeats is not the user’s words', () => {
    const accepted = user('PLEASE IMPLEMENT THIS PLAN:\n# A\nNever use Go.');
    expect(lines([proposal('A'), accepted])).toEqual([
      'assistant: Here it is.',
      'tool: A',
      'user: Implement the plan.',
    ]);
    expect(outcomes([accepted])).toEqual(['A: ok']);
  });
});

test('a thread that goes on in another folder has that folder', () => {
  const turn = (cwd) => ({ type: 'turn_context', payload: { cwd } });
  expect(readRows([turn('/work/my-tides.v2'), user('a'), turn('/worktree')]).meta.cwd).toBe('/worktree');
});

test('no row that Codex knows counts as unknown', () => {
  const bare = ['dynamic_tools_updated', 'security_risk_score', 'realtime_item', 'retained_context'];
  const { history, skipped } = readRows([
    ...bare.map((type) => ({ type, payload: {} })),
    ...['compaction_trigger', 'context_compaction'].map((type) => item(type)),
    { type: 'inter_agent_communication', payload: { author: '/root/a', recipient: '/root', content: 'Done.' } },
  ]);
  expect(skipped).toEqual({});
  expect(history).toMatchObject([{ reason: 'subagent-report', text: '/root/a: Done.' }]);
});

test.each([
  ['Spend cap hit.', 'api_key_spend_limit_exceeded', 'usage-limit'],
  ['Spend cap hit.', 'organization_spend_limit_exceeded', 'usage-limit'],
  ['You’re out of extra usage.', 'other', 'usage-limit'],
  ['Your credit balance is too low to access the API.', 'other', 'usage-limit'],
  ['Out of room.', 'context_window_exceeded', 'api-error'],
])('the error “%s” (%s) is a %s', (message, codex_error_info, reason) => {
  expect(readRows([event('error', { message, codex_error_info })]).history).toMatchObject([{ reason }]);
});

test('the keys that stored numbers hang on never change', () => {
  const rows = [user(HEARTBEAT), user(BROWSER), assistant('<proposed_plan>\nA\n</proposed_plan>'), assistant('ok')];
  const goal = event('thread_goal_updated', { goal: { objective: 'New' } });
  expect([...readRows([goal, shown('Hi'), ...rows]).messages.keys()].at(-1)).toBe('PvPS6gW3wO7GqV');
});
