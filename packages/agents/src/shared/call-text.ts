import { asFields, asList, asString, type Fields, shorten, type Todo, type ToolAction } from '@baton/session';

export const MAX_ARGUMENT_CHARS = 500;

const TODO_STATUSES = new Map<unknown, Todo['status']>([
  ['in_progress', 'active'],
  ['completed', 'done'],
  ['cancelled', 'cancelled'],
]);

/** A list whose items have a `status`, and their text under `textField`. */
export const todoList = (items: unknown, textField: string): Todo[] =>
  asList(items)
    .map(asFields)
    .map((item) => ({ text: asString(item[textField]) ?? '', status: TODO_STATUSES.get(item.status) ?? 'pending' }));

/** A unified diff without its file header. */
export function hunksOf(patch: string): string {
  const start = patch.search(/^@@ /m);
  return start === -1 ? '' : patch.slice(start).trimEnd();
}

/** A call in brief: the command, the paths or else the arguments. */
export function callText(action: ToolAction, args: Fields): string {
  switch (action.type) {
    case 'run':
      return action.command;
    case 'read':
      return action.paths.join(', ');
    case 'edit':
      return action.changes.map(({ path }) => path).join(', ');
    case 'skill':
      return action.name;
    case 'subagent':
      return action.description;
    case 'todos':
      return shorten(action.todos.map(({ text }) => text).join('; '), MAX_ARGUMENT_CHARS);
    case 'plan':
    case 'other':
      return shorten(JSON.stringify(args), MAX_ARGUMENT_CHARS);
  }
}
