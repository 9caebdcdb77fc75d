import { head, type Todo, type ToolAction } from '@baton/session';
import { type Mark, remember } from './marks.ts';

const MAX_TODOS = 100;
const MAX_SCANNED_CHARS = 20_000;
const CHECKBOX = /^[ \t]{0,8}(?:[-*]|\d{1,3}\.) \[([ xX~>-])\] (.+)$/gm;

export type ListedTodo = Todo & Mark;

export interface TodoLog {
  /** What is open on the todo tool's list, by id. */
  list: Map<string, ListedTodo>;
  /** What is open on the latest Markdown checklist in a reply. */
  checklist: ListedTodo[];
  /** What was ticked off or cancelled, by text, as of the first time. */
  closed: Map<string, ListedTodo>;
}

export const newTodoLog = (): TodoLog => ({ list: new Map(), checklist: [], closed: new Map() });

const isOpen = ({ status }: Todo): boolean => status === 'pending' || status === 'active';

function recordStatus(log: TodoLog, todo: ListedTodo): void {
  if (isOpen(todo)) log.closed.delete(todo.text);
  else if (!log.closed.has(todo.text)) remember(log.closed, todo.text, todo, MAX_TODOS);
}

export function recordTodos(log: TodoLog, action: Extract<ToolAction, { type: 'todos' }>, mark: Mark): void {
  if (!action.partial) log.list.clear();
  for (const todo of action.todos.slice(0, MAX_TODOS)) {
    const id = todo.id ?? todo.text;
    const listed = { ...mark, ...todo, text: todo.text || (log.list.get(id)?.text ?? '') };
    if (!isOpen(listed)) log.list.delete(id);
    else if (log.list.size < MAX_TODOS) log.list.set(id, listed);
    recordStatus(log, listed);
  }
}

export function recordChecklist(log: TodoLog, reply: string, mark: Mark): void {
  if (!reply.includes('] ')) return;
  // A checklist in a code block is a template or a document, not the agent's plan.
  const prose = head(reply, MAX_SCANNED_CHARS).replace(/```[\s\S]*?(?:```|$)/g, '');
  const todos = [...prose.matchAll(CHECKBOX)].slice(0, MAX_TODOS).map(([, box = '', text = '']): ListedTodo => {
    return { ...mark, text, status: /x/i.test(box) ? 'done' : box === '-' ? 'cancelled' : 'pending' };
  });
  if (todos.length > 0) log.checklist = todos.filter(isOpen);
  for (const todo of todos) recordStatus(log, todo);
}

export const openTodos = ({ list, checklist, closed }: TodoLog): ListedTodo[] =>
  [...list.values(), ...checklist].filter(({ text }) => text !== '' && !closed.has(text));
