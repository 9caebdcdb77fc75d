import { asFields, asInteger, asString, type Fields, type Outcome, type Todo, type ToolAction } from '@baton/session';
import { callText } from '../shared/call-text.ts';
import { editAction, replacementDiff } from '../shared/edits.ts';
import { patchEdits } from '../shared/patch.ts';
import { readAction } from '../shared/read-action.ts';
import type { Ending, Said } from '../shared/row-log.ts';

const CHECKLIST_ITEM = /^\s*[-*] \[(.)\] (.+)$/gm;
/** Older versions give the exit code only here. */
const SHELL_TRAILER = /\n?<(?:shellId: \S+ completed|exited) with exit code (-?\d{1,10})>\s*$/;
const MAX_TRAILER_CHARS = 200;

const checklist = (text: string): Todo[] =>
  [...text.matchAll(CHECKLIST_ITEM)].map(([, mark, item = '']) => ({
    text: item,
    status: mark === ' ' ? 'pending' : 'done',
  }));

function actionOf(name: string, input: unknown): ToolAction {
  const args = asFields(input);
  const text = (field: string): string => asString(args[field]) ?? '';
  const path = text('path');
  // Some models get one tool for all work on files.
  switch (name === 'str_replace_editor' ? text('command') : name) {
    case 'bash':
    case 'powershell':
    case 'local_shell':
      return { type: 'run', command: text('command') };
    case 'view':
      return readAction([path]);
    case 'edit':
    case 'str_replace':
    case 'insert':
      return editAction([{ path, change: 'modified', diff: replacementDiff(text('old_str'), text('new_str')) }]);
    case 'create':
      return editAction([{ path, change: 'added', diff: replacementDiff('', text('file_text')) }]);
    case 'apply_patch':
      return editAction(patchEdits(asString(input) ?? text('input')));
    case 'update_todo':
      return { type: 'todos', todos: checklist(text('todos')) };
    case 'skill':
      return { type: 'skill', name: text('skill') };
    case 'task':
      return { type: 'subagent', description: text('description') };
    case 'exit_plan_mode':
      return { type: 'plan', plan: text('summary') };
    default:
      return { type: 'other' };
  }
}

export function callOf(request: Fields, at: number, byUser?: true): Said {
  const name = asString(request.name ?? request.toolName) ?? '';
  const action = actionOf(name, request.arguments);
  if (byUser && action.type === 'run') action.byUser = true;
  const text = callText(action, asFields(request.arguments));
  return { kind: 'tool', at, name, action, text, callId: request.toolCallId };
}

function outcomeOf(data: Fields, exitCode: number | undefined): Outcome {
  // `success` is true for a command that ran, whatever its exit code.
  if (data.success === true) return exitCode ? 'failed' : 'ok';
  const { code } = asFields(data.error);
  return code === 'rejected' || code === 'denied' ? 'declined' : 'failed';
}

export function endingOf(data: Fields): Ending {
  const whole = asString(asFields(data.result).content) ?? asString(asFields(data.error).message) ?? '';
  const [trailer = '', stated] = SHELL_TRAILER.exec(whole.slice(-MAX_TRAILER_CHARS)) ?? [];
  const exitCode = asInteger(asFields(data.shellExecution).exitCode) ?? (stated ? Number(stated) : undefined);
  const text = whole.slice(0, whole.length - trailer.length);
  return { callId: data.toolCallId, outcome: outcomeOf(data, exitCode), exitCode, text };
}
