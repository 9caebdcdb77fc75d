import {
  asFields,
  asList,
  asString,
  excerptOutput,
  type Fields,
  type Outcome,
  type Pointer,
  parseJson,
  shorten,
  type ToolAction,
  type ToolResult,
} from '@baton/session';
import { hunksOf, todoList } from '../shared/call-text.ts';
import { editAction, replacementDiff } from '../shared/edits.ts';
import { outputOf, type ToolOutput } from './parts.ts';

export const SHELL_TOOL = 'run_shell_command';

const READ_TOOLS: unknown[] = ['read_file', 'read_many_files'];
const MAX_DESCRIPTION_CHARS = 300;
const MAX_TRAILER_CHARS = 1000;

/** The lines that follow a command's output. Older versions print all of them, with `(none)` for the empty ones. */
const SHELL_TRAILER = /(?:\n(?:Error: \(none\)|Exit Code: .*|Signal: .*|Background PIDs: .*|Process Group PGID: .*))+$/;

export const pathOf = (args: Fields): string | undefined =>
  asString(args.file_path) ?? asString(args.absolute_path) ?? asString(args.path);

function editOf(path: string, call: Fields, before: string, after: string): ToolAction {
  const display = asFields(call.resultDisplay);
  const isNew = display.isNewFile ?? (before === '' && !display.originalContent);
  const diff = hunksOf(asString(display.fileDiff) ?? '') || replacementDiff(before, after);
  return editAction([{ path, change: isNew ? 'added' : 'modified', diff }]);
}

export function actionOf(call: Fields): ToolAction {
  const args = asFields(call.args);
  const text = (name: string): string => asString(args[name]) ?? '';
  const path = pathOf(args);
  switch (call.name) {
    case SHELL_TOOL:
      return { type: 'run', command: text('command') };
    case 'read_file':
      return { type: 'read', paths: path ? [path] : [] };
    case 'read_many_files':
      return { type: 'read', paths: asList(args.include ?? args.paths).flatMap((item) => asString(item) ?? []) };
    case 'replace':
      return path ? editOf(path, call, text('old_string'), text('new_string')) : { type: 'other' };
    case 'write_file':
      return path ? editOf(path, call, '', text('content')) : { type: 'other' };
    case 'write_todos':
      return { type: 'todos', todos: todoList(args.todos, 'description') };
    case 'activate_skill': {
      const folder = /loaded from `([^`]+)`/.exec(asString(call.resultDisplay) ?? '')?.[1];
      return { type: 'skill', name: text('name'), path: folder && `${folder}/SKILL.md` };
    }
    case 'invoke_agent': {
      const description = shorten(text('prompt') || text('agent_name'), MAX_DESCRIPTION_CHARS);
      return { type: 'subagent', description, sessionId: asString(call.agentId) };
    }
    default:
      return { type: 'other' };
  }
}

/** A command's own output and its exit code, which newer versions leave out when it is zero. */
export function shellOutput(text: string): { text: string; exitCode?: number } {
  const label = /^(?:Command: [\s\S]*?\nDirectory: .*\n)?Output: /.exec(text)?.[0] ?? '';
  const trailer = SHELL_TRAILER.exec(text.slice(-MAX_TRAILER_CHARS))?.[0] ?? '';
  const output = text.slice(label.length, text.length - trailer.length);
  const code = /\nExit Code: (-?\d{1,10})\b/.exec(trailer)?.[1];
  const endedWell = trailer.includes('PGID') && !/\n(?:Exit Code|Signal): /.test(trailer);
  return { text: output === '(empty)' ? '' : output, exitCode: code ? Number(code) : endedWell ? 0 : undefined };
}

/** No row ties the end of such a command to its call. */
const BACKGROUNDED = /^Command (?:is running in background\. |moved to background \()PID: /;

function outcomeOf(status: unknown, { text, isError }: ToolOutput): Outcome {
  const wasCancelled = status === 'cancelled' || (isError && text.startsWith('[Operation Cancelled]'));
  if (wasCancelled) return /User (?:denied|did not allow)/.test(text) ? 'declined' : 'interrupted';
  if (/^(?:Plan rejected|User dismissed|Tool execution denied by policy)/.test(text)) return 'declined';
  if (text.startsWith('Command was cancelled by user')) return 'interrupted';
  if (BACKGROUNDED.test(text)) return 'unrecorded';
  return status === 'error' || isError ? 'failed' : 'ok';
}

export const hasEnded = ({ result, status }: Fields): boolean =>
  !!result || status === 'cancelled' || status === 'error';

export function resultOf(call: Fields, pointer: Pointer): ToolResult | undefined {
  if (!hasEnded(call)) return undefined;
  const output = outputOf(call.result, call.id);
  const outcome = outcomeOf(call.status, output);
  if (outcome === 'ok' && READ_TOOLS.includes(call.name)) return { outcome, output: '', pointer };

  const { text, exitCode } = call.name === SHELL_TOOL ? shellOutput(output.text) : { ...output, exitCode: undefined };
  const excerpt = excerptOutput(text);
  return {
    outcome: outcome === 'ok' && exitCode ? 'failed' : outcome,
    ...excerpt,
    exitCode,
    pointer: excerpt.totalLines === undefined ? undefined : pointer,
  };
}

/** The user's words that are stored as a tool's result: answers to questions, and why a plan was rejected. */
export function answersIn(call: Fields): { text: string; replyTo?: string }[] {
  if (call.name === 'exit_plan_mode') {
    const feedback = /^Plan rejected\. User feedback: ([\s\S]*?)(?:\n\nThe plan is stored at|$)/;
    const text = feedback.exec(outputOf(call.result, call.id).text)?.[1];
    return text ? [{ text, replyTo: 'Approve the plan?' }] : [];
  }
  if (call.name !== 'ask_user') return [];
  const answers = asFields(asFields(parseJson(outputOf(call.result, call.id).text)).answers);
  return asList(asFields(call.args).questions).flatMap((question, index) => {
    const text = asString(answers[index]);
    return text ? [{ text, replyTo: asString(asFields(question).question) }] : [];
  });
}
