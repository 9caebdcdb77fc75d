import { head, type Todo, type ToolAction } from '@baton/session';
import { forms, type Item, WORTH } from '../../item.ts';
import type { Vault } from '../../secrets/vault.ts';
import { gist } from '../../text/cut.ts';
import { hash } from '../../text/hash.ts';
import { Latest } from '../latest.ts';

const MAX_TODOS = 100;
const MAX_URGENT_TODOS = 15;
const TODO_CHARS = 400;
const SHORT_TODO_CHARS = 140;
const CHECKBOX = /^[ \t]{0,8}(?:[-*]|\d{1,3}\.) \[([ xX~>-])\] (.+)$/gm;

type Entry = Todo & { n: number };

export interface TodoLog {
  /** The todo tool's list, by id. */
  list: Map<string, Entry>;
  /** The latest Markdown checklist in a reply. */
  checklist: Entry[];
  /** Everything that was ever ticked off or cancelled, by text. */
  closed: Latest<Entry>;
}

export const createTodoLog = (): TodoLog => ({ list: new Map(), checklist: [], closed: new Latest(MAX_TODOS) });

const isOpen = ({ status }: Todo): boolean => status === 'pending' || status === 'active';

export function recordTodos(log: TodoLog, { todos, partial }: Extract<ToolAction, { type: 'todos' }>, n: number): void {
  if (!partial) log.list.clear();
  for (const todo of todos.slice(0, MAX_TODOS)) {
    const id = todo.id ?? todo.text;
    const entry = { n, ...todo, text: todo.text || (log.list.get(id)?.text ?? '') };
    if (isOpen(entry) && log.list.size < MAX_TODOS) log.list.set(id, entry);
    if (!isOpen(entry)) {
      log.list.delete(id);
      log.closed.set(entry.text, entry);
    }
  }
}

export function recordChecklist(log: TodoLog, reply: string, n: number): void {
  if (!reply.includes('] ')) return;
  // A checklist in a code block is a template or a document, not the agent's plan.
  const boxes = [
    ...head(reply, 20_000)
      .split('```')
      .filter((_, index) => index % 2 === 0)
      .join('\n')
      .matchAll(CHECKBOX),
  ];
  const entries = boxes.slice(0, MAX_TODOS).map(
    ([, mark = '', text = '']): Entry => ({
      text,
      n,
      status: /x/i.test(mark) ? 'done' : mark === '-' ? 'cancelled' : 'pending',
    }),
  );
  if (entries.length > 0) log.checklist = entries.filter(isOpen);
  for (const entry of entries) if (!isOpen(entry)) log.closed.set(entry.text, entry);
}

export function todoItems(log: TodoLog, vault: Vault): Item[] {
  const open = [...log.list.values(), ...log.checklist].filter(
    ({ text, n }) => text !== '' && (log.closed.get(text)?.n ?? 0) < n,
  );
  return open.map(({ text, status, n }, index) => {
    const concealed = vault.conceal(text);
    const line = (length: number): string =>
      `[ ] ${gist(concealed, length)}${status === 'active' ? ' (in progress)' : ''}`;
    return {
      id: `todo:${hash(concealed)}`,
      section: 'open',
      ...forms(line(TODO_CHARS), line(SHORT_TODO_CHARS)),
      sources: [{ n }],
      worth: (index < MAX_URGENT_TODOS ? WORTH.open + 5 : WORTH.changedFile - 1) - index / MAX_TODOS,
    };
  });
}
