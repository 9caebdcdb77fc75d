import { asString, excerptOutput, type Fields, type MessageBody, type Pointer } from '@baton/session';
import { notice } from '../shared/notices.ts';
import { isPointer } from '../shared/prompt-file.ts';
import { attachedText } from './attached-prompt.ts';
import { imagesOf, responsesOf, textsOf } from './parts.ts';
import { SHELL_TOOL } from './tools.ts';

/** An invisible first character, for a written prompt that would otherwise be dropped or taken for something else. */
const GUARD = '\u2060';

const NOT_RESUMED = /^\s*(?:[/?]|<session_context>|<hook_context>)/;
const INJECTED =
  /^\s*(?:<session_context>|<hook_context>|\[System: |Background execution update:\n|System: (?:Please continue|Potential loop))/;
const SNAPSHOT = /^\s*(?:(?:```\w*\s*|<scratchpad>[\s\S]*?<\/scratchpad>\s*)*<state_snapshot>|### \[System Note: )/;
const SHELL_MODE =
  /^I ran the following shell command:\n```sh\n([\s\S]*?)\n```\n\nThis produced the following result:\n```\n([\s\S]*)\n```$/;
const STEERING = /^User (?:steering update|hints):\n<user_input>\n([\s\S]*)\n<\/user_input>/;
const LEADING_HOOK_CONTEXT = /^<hook_context>[\s\S]*?<\/hook_context>\s*/;
const ATTACHMENTS = '--- Content from referenced files ---';

/** Gemini CLI leaves such a prompt out when it resumes, and keeps the reply. */
export const isDroppedOnResume = (text: string): boolean => NOT_RESUMED.test(text);

/** The text to store so that it is resumed, and read back as the user's words. */
export function guarded(text: string): string {
  const isSpecial = [NOT_RESUMED, INJECTED, SNAPSHOT, SHELL_MODE, STEERING].some((pattern) => pattern.test(text));
  return isSpecial || text.startsWith(GUARD) || text.includes(ATTACHMENTS) ? GUARD + text : text;
}

/** What the person typed, without attached files, the expansion of a command, or what a hook added. */
export function typedText(row: Fields): string {
  const sent = textsOf(row.content);
  const [first = ''] = sent;
  if (first.startsWith(GUARD)) return first.slice(GUARD.length);
  const attached = isPointer(first.replace(LEADING_HOOK_CONTEXT, '')) ? attachedText(sent) : undefined;
  if (attached) return attached;
  const steering = sent.map((text) => STEERING.exec(text)?.[1]).find(Boolean);
  if (steering) return steering;

  // When the CLI nudges the model on by itself, it displays the request that came before.
  const isNudge = first === 'Please continue.' && (row.displayContent !== undefined || asString(row.content));
  if (isNudge || INJECTED.test(first.replace(LEADING_HOOK_CONTEXT, ''))) return '';
  if (row.displayContent !== undefined) return textsOf(row.displayContent).join('');
  const text = sent.map((part) => part.replace(LEADING_HOOK_CONTEXT, '')).join('');
  const end = text.indexOf(ATTACHMENTS);
  return end === -1 ? text : text.slice(0, end).trimEnd();
}

/** The message in a `user` row, which may also be a summary, a command that the user ran, or nothing to show. */
export function promptOf(row: Fields, at: number, pointer: Pointer, isSubagent: boolean): MessageBody | undefined {
  const [first = ''] = textsOf(row.content);
  if (SNAPSHOT.test(first)) return { kind: 'summary', of: 'compaction', at, text: first };

  const [, command, output = ''] = SHELL_MODE.exec(first) ?? [];
  if (command !== undefined) {
    const exitCode = Number(/^Command exited with code (\d{1,10})\./.exec(output)?.[1] ?? 0);
    const result = { outcome: exitCode ? 'failed' : 'ok', ...excerptOutput(output), exitCode, pointer } as const;
    return {
      kind: 'tool',
      at,
      name: SHELL_TOOL,
      text: command,
      action: { type: 'run', command, byUser: true },
      result,
    };
  }

  const text = typedText(row);
  // An image may also be what a tool returned.
  const images = imagesOf(row.content).length;
  if (text.trim() === '' && (images === 0 || responsesOf(row.content).length > 0)) return undefined;
  if (isSubagent) return notice('task', text, at);
  return { kind: 'user', at, text, ...(images > 0 && { images, pointer }) };
}
