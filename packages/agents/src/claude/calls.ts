import { asFields, asList, asString, type Fields, oneLine, shorten, type Todo, type ToolAction } from '@baton/session';
import { todoList } from '../shared/call-text.ts';
import { editAction, replacementDiff } from '../shared/edits.ts';

const MAX_ARGUMENTS_CHARS = 300;

const STATUSES = new Map<unknown, Todo['status']>([
  ['pending', 'pending'],
  ['in_progress', 'active'],
  ['completed', 'done'],
  ['cancelled', 'cancelled'],
  ['deleted', 'cancelled'],
]);

export interface Call {
  text: string;
  action: ToolAction;
}

const textOf = (value: unknown): string => asString(value) ?? '';

const editDiff = (edit: Fields): string => replacementDiff(textOf(edit.old_string), textOf(edit.new_string));

const edit = (path: string, change: 'added' | 'modified', diff: string): Call => ({
  text: path,
  action: editAction([{ path, change, diff }]),
});

function todoCall(input: Fields): Call {
  const todos = todoList(input.todos, 'content');
  const done = todos.filter(({ status }) => status === 'done').length;
  return { text: `${done} of ${todos.length} done`, action: { type: 'todos', todos } };
}

export const oneTodo = (todo: Todo): ToolAction => ({ type: 'todos', todos: [todo], partial: true });

function taskUpdate(input: Fields): Call | undefined {
  const [id, status] = [asString(input.taskId), STATUSES.get(input.status)];
  if (!id || !status) return undefined;
  return { text: `#${id} ${status}`, action: oneTodo({ id, text: textOf(input.subject), status }) };
}

function knownCall(name: string, input: Fields): Call | undefined {
  const path = asString(input.file_path) ?? asString(input.notebook_path);
  switch (name) {
    case 'Bash':
    case 'PowerShell':
      return { text: textOf(input.command), action: { type: 'run', command: textOf(input.command) } };
    case 'Read':
    case 'NotebookRead':
      return path ? { text: path, action: { type: 'read', paths: [path] } } : undefined;
    case 'Edit':
      return path ? edit(path, 'modified', editDiff(input)) : undefined;
    case 'MultiEdit':
      return path ? edit(path, 'modified', asList(input.edits).map(asFields).map(editDiff).join('\n@@\n')) : undefined;
    case 'NotebookEdit':
      return path ? edit(path, 'modified', replacementDiff('', textOf(input.new_source))) : undefined;
    case 'Write':
      return path ? edit(path, 'added', replacementDiff('', textOf(input.content))) : undefined;
    case 'Skill': {
      const skill = asString(input.skill) ?? asString(input.command);
      return skill ? { text: skill, action: { type: 'skill', name: skill } } : undefined;
    }
    case 'TodoWrite':
      return todoCall(input);
    case 'TaskCreate':
      return { text: textOf(input.subject), action: oneTodo({ text: textOf(input.subject), status: 'pending' }) };
    case 'TaskUpdate':
      return taskUpdate(input);
    case 'Agent':
    case 'Task':
      return { text: textOf(input.description), action: { type: 'subagent', description: textOf(input.description) } };
    case 'ExitPlanMode':
    case 'exit_plan_mode': {
      const plan = textOf(input.plan);
      return { text: plan.trim().split('\n', 1).join('').replace(/^#+ /, ''), action: { type: 'plan', plan } };
    }
    case 'AskUserQuestion': {
      const questions = asList(input.questions).map((entry) => textOf(asFields(entry).question));
      return { text: questions.join('\n'), action: { type: 'other' } };
    }
    default:
      return undefined;
  }
}

function briefArguments(input: Fields): string {
  const subject = asString(input.pattern) ?? asString(input.url) ?? asString(input.query);
  const place = typeof input.path === 'string' ? ` in ${input.path}` : '';
  return shorten(subject ? oneLine(subject + place) : JSON.stringify(input), MAX_ARGUMENTS_CHARS);
}

export const readCall = (name: string, input: Fields): Call =>
  knownCall(name, input) ?? { text: briefArguments(input), action: { type: 'other' } };
