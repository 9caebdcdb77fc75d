import { asFields, asList, asString, type Fields, shorten, type Todo, type ToolAction } from '@baton/session';
import { digest } from '../shared/digest.ts';
import { editAction, type FileEdit } from '../shared/edits.ts';
import { PATCH_OPENING, patchEdits } from './patch.ts';

export const MAX_ARGUMENT_CHARS = 500;

const SHELLS = new Set(['exec_command', 'shell', 'shell_command', 'local_shell', 'container.exec']);
const SCRIPT_FLAG = /^(?:-l?c|-Command|\/c)$/i;
const PATCH_COMMAND = /^(?:cd [^\n&]+&& )?apply_?patch\b/;
const TODO_STATUS = new Map<unknown, Todo['status']>([
  ['completed', 'done'],
  ['in_progress', 'active'],
]);

export interface Call {
  text: string;
  action: ToolAction;
}

export const isShell = (name: string): boolean => SHELLS.has(name);

/** Codex records a command as a string, or as arguments that usually wrap one in a shell. */
export function commandLine(command: unknown): string {
  if (typeof command === 'string') return command;
  const words = asList(command).flatMap((word) => asString(word) ?? []);
  if (words.length > 2 && words.length < 5 && SCRIPT_FLAG.test(words.at(-2) ?? '')) return words.at(-1) ?? '';
  if (PATCH_COMMAND.test(words[0] ?? '')) return words.join('\n');
  return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(' ');
}

export const editCall = (edits: FileEdit[]): Call => ({
  text: edits.map((edit) => edit.path).join(', '),
  action: editAction(edits),
});

/** The same for a call in a script and for the event that reports it, whose paths are absolute and in any order. */
export function signatureOf(action: ToolAction): string | undefined {
  if (action.type === 'run') return digest(action.command);
  if (action.type !== 'edit') return undefined;
  const names = action.changes.map(({ path }) => path.split(/[\\/]/).at(-1));
  return digest(names.sort().join('/'));
}

function planCall(plan: unknown): Call | undefined {
  const todos = asList(plan).flatMap((entry): Todo | [] => {
    const { step, status } = asFields(entry);
    return typeof step === 'string' ? { text: step, status: TODO_STATUS.get(status) ?? 'pending' } : [];
  });
  if (todos.length === 0) return undefined;
  const done = todos.filter((todo) => todo.status === 'done').length;
  return { text: `${done} of ${todos.length} steps done`, action: { type: 'todos', todos } };
}

function knownCall(name: string, input: Fields): Call | undefined {
  const command = isShell(name) ? commandLine(input.cmd ?? input.command) : '';
  const patch = name === 'apply_patch' ? asString(input.input) : PATCH_COMMAND.test(command) ? command : undefined;
  if (patch?.includes(PATCH_OPENING)) return editCall(patchEdits(patch));
  if (command) return { text: command, action: { type: 'run', command } };
  if (name === 'update_plan') return planCall(input.plan);
  const path = name === 'view_image' && asString(input.path);
  if (path) return { text: path, action: { type: 'read', paths: [path] } };
  if (name !== 'spawn_agent') return undefined;
  const description = shorten(asString(input.task_name ?? input.message) ?? 'subagent', MAX_ARGUMENT_CHARS);
  return { text: description, action: { type: 'subagent', description } };
}

export function describeCall(name: string, input: Fields): Call {
  return (
    knownCall(name, input) ?? { text: shorten(JSON.stringify(input), MAX_ARGUMENT_CHARS), action: { type: 'other' } }
  );
}
