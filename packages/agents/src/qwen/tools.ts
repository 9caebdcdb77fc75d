import { asFields, asInteger, asString, type Fields, type Outcome, type ToolAction } from '@baton/session';
import { callText, hunksOf, todoList } from '../shared/call-text.ts';
import { editAction, replacementDiff } from '../shared/edits.ts';
import { readAction } from '../shared/read-action.ts';
import type { Ending, Said } from '../shared/row-log.ts';

/** Older versions keep a command's exit code only in the text for the model. */
const EXIT_CODE = /\nExit Code: (-?\d{1,10})\nSignal: /;
const MAX_TRAILER_CHARS = 300;

function actionOf(name: string, args: Fields): ToolAction {
  const text = (field: string): string => asString(args[field]) ?? '';
  const path = text('file_path') || text('absolute_path');
  switch (name) {
    case 'run_shell_command':
      return { type: 'run', command: text('command') };
    case 'read_file':
      return readAction([path]);
    case 'edit':
      return editAction([{ path, change: 'modified', diff: replacementDiff(text('old_string'), text('new_string')) }]);
    case 'write_file':
      return editAction([{ path, change: 'added', diff: replacementDiff('', text('content')) }]);
    case 'todo_write':
      return { type: 'todos', todos: todoList(args.todos, 'content') };
    case 'skill':
      return { type: 'skill', name: text('skill') };
    case 'agent':
    case 'task':
      return { type: 'subagent', description: text('description') };
    case 'exit_plan_mode':
      return { type: 'plan', plan: text('plan') };
    default:
      return { type: 'other' };
  }
}

export function callOf(call: Fields, at: number): Said {
  // A tool that is loaded on demand is called through this one.
  const isWrapped = call.name === 'tool_call';
  const name = asString(isWrapped ? asFields(call.args).name : call.name) ?? '';
  const args = asFields(isWrapped ? asFields(call.args).arguments : call.args);
  const action = actionOf(name, args);
  return { kind: 'tool', at, name, action, text: callText(action, args), callId: call.id };
}

/** Only the result knows the lines around an edit, and whether a file that was written is new. */
function editIn({ filePath, fileDiff, originalContent }: Fields): ToolAction | undefined {
  if (typeof filePath !== 'string' || typeof fileDiff !== 'string') return undefined;
  return editAction([{ path: filePath, change: originalContent ? 'modified' : 'added', diff: hunksOf(fileDiff) }]);
}

function outcomeOf(status: unknown, display: Fields, text: string, hasFailed: boolean): Outcome {
  if (display.rejected === true) return 'declined';
  if (status === 'cancelled') return text.includes('User did not allow') ? 'declined' : 'interrupted';
  if (display.outcome === 'cancelled') return 'interrupted';
  return hasFailed || status === 'error' ? 'failed' : 'ok';
}

export function endingOf({ id, name, response }: Fields, { status, resultDisplay }: Fields): Ending {
  const { output, error } = asFields(response);
  const display = asFields(resultDisplay);
  const whole = asString(error) ?? asString(output) ?? '';
  const stated = name === 'run_shell_command' && EXIT_CODE.exec(whole.slice(-MAX_TRAILER_CHARS))?.[1];
  const exitCode = asInteger(display.exitCode) ?? (stated ? Number(stated) : undefined);
  const outcome = outcomeOf(status, display, whole, error !== undefined || !!exitCode);
  const text = (display.type === 'shell_result' ? asString(display.output) : undefined) ?? whole;
  return { callId: id, outcome, exitCode, text, action: outcome === 'ok' ? editIn(display) : undefined };
}
