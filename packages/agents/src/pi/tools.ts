import {
  asFields,
  asInteger,
  asList,
  asString,
  excerptOutput,
  type Fields,
  type ToolAction,
  type ToolResult,
} from '@baton/session';
import { callText } from '../shared/call-text.ts';
import { editAction, replacementDiff } from '../shared/edits.ts';
import type { Span } from '../shared/lines.ts';
import { readAction } from '../shared/read-action.ts';
import { textOf } from './content.ts';

const ENDING_CHARS = 60;
const EXITED = /Command exited with code (\d{1,10})\s*$/;
const ABORTED = /(?:Command|Operation) aborted\s*$/;
const SHELLS = new Set<unknown>(['bash', 'powershell']);

function editDiff(input: Fields): string {
  // Older versions made one replacement a call.
  const edits = Array.isArray(input.edits) ? asList(input.edits).map(asFields) : [input];
  return edits.map((edit) => replacementDiff(asString(edit.oldText) ?? '', asString(edit.newText) ?? '')).join('\n');
}

function actionOf(name: string, input: Fields): ToolAction {
  const command = asString(input.command);
  const path = asString(input.path) ?? asString(input.file_path);
  if (command && SHELLS.has(name)) return { type: 'run', command };
  if (path && name === 'read') return readAction([path]);
  if (path && name === 'edit') return editAction([{ path, change: 'modified', diff: editDiff(input) }]);
  if (path && name === 'write') {
    return editAction([{ path, change: 'added', diff: replacementDiff('', asString(input.content) ?? '') }]);
  }
  return { type: 'other' };
}

export function describeCall(name: string, input: Fields): { text: string; action: ToolAction } {
  const action = actionOf(name, input);
  return { text: callText(action, input), action };
}

function verdictOf(message: Fields, text: string): Pick<ToolResult, 'outcome' | 'exitCode'> {
  const failed = message.isError === true;
  const ending = text.slice(-ENDING_CHARS);
  if (failed && ABORTED.test(ending)) return { outcome: 'interrupted' };
  if (!SHELLS.has(message.toolName)) return { outcome: failed ? 'failed' : 'ok' };
  // Early versions did not flag a command that failed.
  const code = EXITED.exec(ending)?.[1];
  if (code) return { outcome: 'failed', exitCode: Number(code) };
  return failed || text.startsWith('Command failed') ? { outcome: 'failed' } : { outcome: 'ok', exitCode: 0 };
}

export function toolResult(message: Fields, pointer: Span): ToolResult {
  if (message.isError !== true && message.toolName === 'read') return { outcome: 'ok', output: '', pointer };
  const text = textOf(message.content);
  const { outcome, exitCode } = verdictOf(message, text);
  const { output, totalLines } = excerptOutput(text);
  return { outcome, exitCode, output, totalLines, pointer };
}

/** Of a command that the user typed after `!`. */
export function shellResult(message: Fields, pointer: Span): ToolResult {
  const exitCode = asInteger(message.exitCode);
  const outcome = message.cancelled === true ? 'interrupted' : exitCode ? 'failed' : 'ok';
  return { outcome, exitCode, ...excerptOutput(asString(message.output) ?? ''), pointer };
}
