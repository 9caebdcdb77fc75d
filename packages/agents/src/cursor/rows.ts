import { asFields, asString, asTime, type Fields, type Json, type ToolAction } from '@baton/session';
import { blocksOf } from '../shared/blocks.ts';
import { callText, todoList } from '../shared/call-text.ts';
import { digest } from '../shared/digest.ts';
import { editAction, replacementDiff } from '../shared/edits.ts';
import { apiErrorNotice, notice } from '../shared/notices.ts';
import { patchEdits } from '../shared/patch.ts';
import { readAction } from '../shared/read-action.ts';
import type { Row, Said } from '../shared/row-log.ts';

const QUERY = /<user_query>([\s\S]*)<\/user_query>/;
/** Such as `Sunday, Jul 26, 2026, 1:06 PM (UTC+3)`. */
const TIMESTAMP = /<timestamp>\w+, ([^<(]+)\(([^<)]+)\)<\/timestamp>/;
/** It stands for the model's reasoning. */
const REDACTED = /^\[REDACTED\]$/gm;

const blocksIn = (row: Fields): Fields[] => blocksOf(asFields(row.message).content);

const textOf = (row: Fields): string =>
  blocksIn(row)
    .flatMap(({ text }) => asString(text) ?? [])
    .join('\n');

/** Only a prompt has a time, and only to the minute. */
export const timeOf = (row: Fields): number | undefined =>
  row.role === 'user' ? asTime(TIMESTAMP.exec(textOf(row))?.slice(1).join('')) : undefined;

function actionOf(name: string, input: unknown): ToolAction {
  const args = asFields(input);
  const text = (field: string): string => asString(args[field]) ?? '';
  const path = text('path');
  switch (name) {
    case 'Shell':
      return { type: 'run', command: text('command') };
    case 'Read':
    case 'ReadFile':
      return readAction([path]);
    case 'StrReplace':
      return editAction([{ path, change: 'modified', diff: replacementDiff(text('old_string'), text('new_string')) }]);
    case 'Write':
      return editAction([{ path, change: 'added', diff: replacementDiff('', text('contents')) }]);
    case 'Delete':
      return editAction([{ path, change: 'deleted', diff: '' }]);
    case 'ApplyPatch':
      return editAction(patchEdits(asString(input) ?? text('patch')));
    case 'TodoWrite':
      return { type: 'todos', todos: todoList(args.todos, 'content'), partial: args.merge === true || undefined };
    case 'Task':
      return { type: 'subagent', description: text('description') };
    default:
      return { type: 'other' };
  }
}

function reply(row: Fields, at: number): Said[] {
  const text = textOf(row).replace(REDACTED, '').trim();
  const calls = blocksIn(row).flatMap(({ type, name, input }): Said[] => {
    if (type !== 'tool_use' || typeof name !== 'string') return [];
    const action = actionOf(name, input);
    const result = { outcome: 'unrecorded', output: '' } as const;
    return [{ kind: 'tool', at, name, action, text: callText(action, asFields(input)), result }];
  });
  return text ? [{ kind: 'assistant', at, text }, ...calls] : calls;
}

function prompt(row: Fields, at: number, memo: Record<string, Json>): Said[] {
  const whole = textOf(row);
  // A row that has tags but no query holds only what Cursor added.
  const text = (QUERY.exec(whole)?.[1] ?? (whole.startsWith('<') ? '' : whole)).trim();
  // A compaction leaves no summary. It only repeats the open turn's prompt, time and all.
  if (!text || (whole.includes('<timestamp') && memo.prompt === digest(whole))) return [];
  memo.prompt = digest(whole);
  return [{ kind: 'user', at, text }];
}

export function read(row: Fields, at: number, memo: Record<string, Json>): Row | undefined {
  if (row.role === 'user') return { messages: prompt(row, at, memo) };
  if (row.role === 'assistant') return { messages: reply(row, at) };
  if (row.type !== 'turn_ended') return undefined;
  memo.prompt = null;
  const error = asString(row.error) ?? 'The request failed';
  if (row.status === 'aborted' || error.startsWith('User aborted'))
    return { messages: [notice('interrupt', 'Interrupted by the user', at)] };
  return { messages: row.status === 'error' ? [apiErrorNotice(at, error)] : [] };
}
