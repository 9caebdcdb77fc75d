import {
  asFields,
  asInteger,
  asList,
  asNumber,
  asString,
  excerptOutput,
  type Fields,
  type FileChange,
  type Outcome,
  type Pointer,
  type ToolAction,
  type ToolResult,
} from '@baton/session';
import { hunksOf, todoList } from '../shared/call-text.ts';
import { editAction, type FileEdit, replacementDiff } from '../shared/edits.ts';

const DECLINED = /^(?:Error: )?The user (?:rejected permission|dismissed this question|has specified a rule)/;
const FEEDBACK = /^(?:Error: )?The user rejected permission .*? with the following feedback:\s*([\s\S]+)$/;
const PATCH_HEADER = /^\*\*\* (Add|Update|Delete) File: (.+)$/gm;

const CHANGES = new Map<unknown, FileChange['change']>([
  ['add', 'added'],
  ['delete', 'deleted'],
]);

/** The files of a patch as they were changed or, where it failed or has not run yet, as it names them. */
function patchEdits(input: Fields, metadata: Fields): FileEdit[] {
  const applied = asList(metadata.files).map(asFields);
  const named = [...(asString(input.patchText) ?? '').matchAll(PATCH_HEADER)];
  const files: Fields[] =
    applied.length > 0 ? applied : named.map(([, type, filePath]) => ({ type: type?.toLowerCase(), filePath }));
  return files.map((file) => ({
    path: asString(file.movePath) ?? asString(file.filePath) ?? '',
    change: CHANGES.get(file.type) ?? 'modified',
    diff: hunksOf(asString(file.patch) ?? asString(file.diff) ?? ''),
  }));
}

export function actionOf(tool: unknown, state: Fields): ToolAction {
  const [input, metadata] = [asFields(state.input), asFields(state.metadata)];
  const text = (name: string): string => asString(input[name]) ?? '';
  const path = text('filePath');
  switch (tool) {
    case 'bash':
      return { type: 'run', command: text('command') };
    case 'read':
      // The same tool lists a folder.
      return path && !outputOf(state).includes('</path>\n<type>directory</type>')
        ? { type: 'read', paths: [path] }
        : { type: 'other' };
    case 'edit':
    case 'multiedit': {
      const diff = hunksOf(asString(metadata.diff) ?? '') || replacementDiff(text('oldString'), text('newString'));
      const change = input.oldString === '' ? 'added' : 'modified';
      return path ? editAction([{ path, change, diff }]) : { type: 'other' };
    }
    case 'write': {
      const change = metadata.exists ? 'modified' : 'added';
      return path ? editAction([{ path, change, diff: replacementDiff('', text('content')) }]) : { type: 'other' };
    }
    case 'apply_patch':
    case 'patch':
      return editAction(patchEdits(input, metadata));
    case 'todowrite':
      return input.todos ? { type: 'todos', todos: todoList(input.todos, 'content') } : { type: 'other' };
    case 'skill': {
      const folder = asString(metadata.dir);
      return { type: 'skill', name: text('name'), path: folder && `${folder}/SKILL.md` };
    }
    case 'task':
      return { type: 'subagent', description: text('description'), sessionId: asString(metadata.sessionId) };
    default:
      return { type: 'other' };
  }
}

export const outputOf = (state: Fields): string => asString(state.output) ?? asString(state.error) ?? '';

/** A command that fails, times out or is stopped still counts as `completed`. */
function outcomeOf(state: Fields, text: string): Outcome {
  const { exit, interrupted } = asFields(state.metadata);
  if (state.status === 'error') {
    if (interrupted || text === 'Tool execution aborted') return 'interrupted';
    return DECLINED.test(text) ? 'declined' : 'failed';
  }
  if (exit === null) return text.includes('User aborted the command') ? 'interrupted' : 'failed';
  return asNumber(exit) ? 'failed' : 'ok';
}

/** Undefined while the call is still waiting or running. */
export function resultOf(action: ToolAction, state: Fields, pointer: Pointer): ToolResult | undefined {
  if (state.status !== 'completed' && state.status !== 'error') return undefined;
  const text = outputOf(state);
  const outcome = outcomeOf(state, text);
  if (action.type === 'read' && outcome === 'ok') return { outcome, output: '', pointer };
  const excerpt = excerptOutput(text);
  const exitCode = asInteger(asFields(state.metadata).exit);
  return { outcome, ...excerpt, exitCode, pointer: excerpt.totalLines === undefined ? undefined : pointer };
}

/** The user's words that are stored as a tool's result: answers to questions, and why a call was declined. */
export function answersIn(state: Fields, call: string): { text: string; replyTo?: string }[] {
  const feedback = FEEDBACK.exec(asString(state.error) ?? '')?.[1];
  if (feedback) return [{ text: feedback, replyTo: call }];
  const answers = asList(asFields(state.metadata).answers);
  return asList(asFields(state.input).questions).flatMap((question, index) => {
    const text = asList(answers[index]).join(', ');
    return text ? [{ text, replyTo: asString(asFields(question).question) }] : [];
  });
}
