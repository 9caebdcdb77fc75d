import type { MessageBody, NoticeReason, SessionMeta, Todo, ToolAction, ToolResult } from '@baton/session';

const HOUR_MS = 3_600_000;

type Untimed<Body> = Body extends unknown ? Omit<Body, 'at'> : never;

export type Line = Untimed<MessageBody>;

export interface DemoSession {
  agent: string;
  id: string;
  project: string;
  endedMinutesAgo: number;
  running?: true;
  /** The id of the demo session that it was handed off from. */
  handedFrom?: string;
  meta: SessionMeta;
  lines: Line[];
}

const tool = (
  name: string,
  text: string,
  action: ToolAction,
  result: ToolResult = { outcome: 'ok', output: '' },
): Line => ({ kind: 'tool', name, text, action, result });

export const user = (text: string): Line => ({ kind: 'user', text });

export const says = (text: string): Line => ({ kind: 'assistant', text });

export const notice = (reason: NoticeReason, text: string): Line => ({ kind: 'notice', reason, text });

export const limitFor = (hours: number): Line => ({
  kind: 'notice',
  reason: 'usage-limit',
  text: `Usage limit reached. It resets in ${hours} hours.`,
  resetsAt: Date.now() + hours * HOUR_MS,
});

export const compaction = (text: string): Line => ({ kind: 'summary', of: 'compaction', text });

export const read = (path: string): Line => tool('Read', path, { type: 'read', paths: [path] });

export const skill = (name: string): Line =>
  tool('Skill', name, { type: 'skill', name, path: `.agents/skills/${name}/SKILL.md` });

export const ran = (command: string, output: string, exitCode = 0): Line =>
  tool('Shell', command, { type: 'run', command }, { outcome: exitCode === 0 ? 'ok' : 'failed', output, exitCode });

export function edit(path: string, ...diff: string[]): Line {
  const count = (sign: string): number => diff.filter((line) => line.startsWith(sign)).length;
  const change = count('+') === diff.length ? 'added' : 'modified';
  const changes = [{ path, change, addedLines: count('+'), removedLines: count('-') }] as const;
  return tool('Edit', path, { type: 'edit', changes: [...changes], diff: diff.join('\n') });
}

export function todos(done: string[], open: string[]): Line {
  const withStatus =
    (status: Todo['status']) =>
    (text: string): Todo => ({ text, status });
  const list = [...done.map(withStatus('done')), ...open.map(withStatus('pending'))];
  return tool('Todos', `${done.length} of ${list.length} done`, { type: 'todos', todos: list });
}
