import type { MessageBody, ToolAction } from '@baton/session';

export function pathsOf(action: ToolAction): string[] {
  if (action.type === 'read') return action.paths;
  return action.type === 'edit' ? action.changes.map(({ path }) => path) : [];
}

function detailsOf(action: ToolAction): string[] {
  switch (action.type) {
    case 'run':
      return [action.command];
    case 'todos':
      return action.todos.map(({ text }) => text);
    case 'plan':
      return [action.plan];
    default:
      return pathsOf(action);
  }
}

/** What a message says: its words or, for a tool, the call and its output. Diffs and file contents are left out. */
export function textOf(message: MessageBody): string {
  if (message.kind !== 'tool') return message.text;
  const { text, action, result } = message;
  const parts = [text, ...detailsOf(action).filter((detail) => !text.includes(detail))];
  // A successful edit only repeats its path, or the file.
  if (result?.output && !(action.type === 'edit' && result.outcome === 'ok')) parts.push(result.output);
  return parts.join('\n');
}

/** The lines that an edit added. */
export function writtenCode(message: MessageBody): string {
  if (message.kind !== 'tool' || message.action.type !== 'edit') return '';
  return Array.from(message.action.diff.matchAll(/^\+(.*)/gm), ([, line]) => line).join('\n');
}
