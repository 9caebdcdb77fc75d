import { asList, asString, type Fields, shorten, type ToolAction } from '@baton/session';
import { callText, MAX_ARGUMENT_CHARS, todoList } from '../shared/call-text.ts';
import { digest } from '../shared/digest.ts';
import { editAction } from '../shared/edits.ts';
import { PATCH_OPENING, patchEdits } from '../shared/patch.ts';

const SHELLS = new Set(['exec_command', 'shell', 'shell_command', 'local_shell', 'container.exec']);
const SCRIPT_FLAG = /^(?:-l?c|-Command|\/c)$/i;
const PATCH_COMMAND = /^(?:cd [^\n&]+&& )?apply_?patch\b/;

export const isShell = (name: string): boolean => SHELLS.has(name);

/** Codex records a command as a string, or as arguments that usually wrap one in a shell. */
export function commandLine(command: unknown): string {
  if (typeof command === 'string') return command;
  const words = asList(command).flatMap((word) => asString(word) ?? []);
  if (words.length > 2 && words.length < 5 && SCRIPT_FLAG.test(words.at(-2) ?? '')) return words.at(-1) ?? '';
  if (PATCH_COMMAND.test(words[0] ?? '')) return words.join('\n');
  return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(' ');
}

/** The same for a call in a script and for the event that reports it, whose paths are absolute and in any order. */
export function signatureOf(action: ToolAction): string | undefined {
  if (action.type === 'run') return digest(action.command);
  if (action.type !== 'edit') return undefined;
  const names = action.changes.map(({ path }) => path.split(/[\\/]/).at(-1));
  return digest(names.sort().join('/'));
}

function actionOf(name: string, input: Fields): ToolAction {
  const command = isShell(name) ? commandLine(input.cmd ?? input.command) : '';
  const patch = name === 'apply_patch' ? asString(input.input) : PATCH_COMMAND.test(command) ? command : undefined;
  if (patch?.includes(PATCH_OPENING)) return editAction(patchEdits(patch));
  if (command) return { type: 'run', command };

  const todos = name === 'update_plan' ? todoList(input.plan, 'step').filter((todo) => todo.text) : [];
  if (todos.length > 0) return { type: 'todos', todos };
  const path = name === 'view_image' && asString(input.path);
  if (path) return { type: 'read', paths: [path] };
  const task = name === 'spawn_agent' && asString(input.task_name ?? input.message);
  return task ? { type: 'subagent', description: shorten(task, MAX_ARGUMENT_CHARS) } : { type: 'other' };
}

export function describeCall(name: string, input: Fields): { text: string; action: ToolAction } {
  const action = actionOf(name, input);
  return { text: callText(action, input), action };
}
