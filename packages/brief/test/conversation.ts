import { excerptOutput } from '@baton/session';
import { createDraft, historyOf } from '../src/index.ts';

export const user = (text, extra = {}) => ({ kind: 'user', text, ...extra });
export const agent = (text, extra = {}) => ({ kind: 'assistant', text, ...extra });
export const notice = (reason, text = '') => ({ kind: 'notice', reason, text });
export const summary = (text, extra = {}) => ({ kind: 'summary', of: 'compaction', text, ...extra });

/** An `outcome` of null leaves the call without a result. */
export const call = (name, text, action, outcome = 'ok', output = '', exitCode = undefined) => ({
  kind: 'tool',
  name,
  text,
  action,
  result: outcome ? { outcome, exitCode, ...excerptOutput(output) } : undefined,
});
export const run = (command, output = '', exitCode = 0) =>
  call('Bash', command, { type: 'run', command }, exitCode ? 'failed' : 'ok', output, exitCode);
export const read = (path) => call('Read', path, { type: 'read', paths: [path] });
export const edit = (path, outcome = 'ok', change = 'modified') =>
  call(
    'Edit',
    path,
    { type: 'edit', changes: [{ path, change, addedLines: 1, removedLines: 1 }], diff: '-a\n+b' },
    outcome,
  );
export const todos = (list, partial = undefined) => call('TodoWrite', '', { type: 'todos', todos: list, partial });
export const skill = (name, path = undefined) => call('Skill', name, { type: 'skill', name, path });

export const numbered = (bodies) => bodies.map((body, index) => ({ at: index * 1000, ...body, n: index + 1 }));

export const CONTEXT = {
  handoffId: 'h_7k2m9q',
  title: 'Retry failed deliveries',
  source: { ref: 'w4x8tn', agent: 'Claude Code', cwd: '/home/me/relay', branch: 'retries' },
  home: '/home/me',
  archiveFolder: '/home/me/.baton/handoffs/h_7k2m9q',
};

export const draftOf = (
  bodies,
  { goal = '', budget = 10_000, subagents = undefined, sentBriefs = undefined, ...context } = {},
) =>
  createDraft({
    evidence: { ...historyOf(numbered(bodies)), subagents, sentBriefs },
    context: { ...CONTEXT, ...context },
    goal,
    budget,
  });

/** The text under a heading, or '' if the brief has no such section. */
export const section = ({ text }, heading) => text.split(`\n## ${heading}\n`)[1]?.split('\n\n## ')[0] ?? '';

export const RELAY = [
  user('Failed deliveries are dropped. Retry them with backoff.'),
  read('/home/me/relay/docs/delivery.md'),
  agent('Redis would be quicker, but production has none. Shall I keep the queue in Postgres?'),
  user('yes, do that'),
  skill('db-migrations', '/home/me/relay/.claude/skills/db-migrations/SKILL.md'),
  edit('/home/me/relay/src/backoff.ts', 'ok', 'added'),
  user('Never change the public `deliver()` signature. Also add jitter.'),
  edit('/home/me/relay/src/backoff.ts'),
  user('Use pnpm for everything. Cap retries at 5.'),
  run('pnpm test queue', '12 passed'),
  user('use pnpm for everything!'),
  run('git push origin retries'),
  user('Actually, cap retries at 8.'),
  todos([
    { text: 'Add backoff', status: 'done' },
    { text: 'Add the dead-letter table', status: 'pending' },
  ]),
  user('Make the e2e suite cover the new cap.'),
  run(
    'pnpm test e2e',
    'FAIL e2e/retry.test.ts\nAssertionError: expected 8 attempts, received 9\n1 failed, 23 passed',
    1,
  ),
  edit('/home/me/relay/src/worker.ts'),
  notice('undelivered', 'also log the attempt number'),
  notice('usage-limit'),
];
