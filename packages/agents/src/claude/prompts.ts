import type { MessageBody } from '@baton/session';
import { notice } from '../shared/notices.ts';
import { blocksOf, tagged, textsOf, withoutInjected, withPastesFenced } from './markup.ts';

/** Built-in commands whose arguments are a setting, not a request. */
const SETTING_COMMAND =
  /^\/(?:add-dir|agents|branch|cd|color|compact|config|copy|effort|export|fast|mcp|model|output-style|permissions|plugins?|rename|resume|theme)$/;

export const promptText = (content: unknown): string =>
  textsOf(content).map(withoutInjected).filter(Boolean).join('\n\n');

function command(text: string, at: number): MessageBody {
  const name = (tagged(text, 'command-name') ?? '').trim().replace(/^\/?/, '/');
  const words = withPastesFenced(tagged(text, 'command-args')?.trim() ?? '');
  const typed = `${name} ${words}`.trim();
  // A command that expands to a prompt has its tags in the other order.
  const isRequest = text.startsWith('<command-message>') || (words !== '' && !SETTING_COMMAND.test(name));
  return isRequest ? { kind: 'user', text: typed, at } : notice('info', typed, at);
}

function taskNotification(text: string, at: number): MessageBody {
  const [summary, result] = [tagged(text, 'summary'), tagged(text, 'result')];
  // Background commands end with the same notification.
  const isSubagent = result !== undefined || summary?.startsWith('Agent ');
  const report = [summary, result].filter(Boolean).join('\n\n') || (tagged(text, 'task-notification') ?? text);
  return notice(isSubagent ? 'subagent-report' : 'info', report.trim(), at);
}

/** What came in the user's name. Much of it was not typed by anyone. */
export function readPrompt(content: unknown, origin: unknown, at: number): MessageBody | undefined {
  const text = promptText(content);
  switch (/^<([\w-]+)[ >]/.exec(text)?.[1]) {
    case 'command-name':
    case 'command-message':
      return text.includes('</command-name>') ? command(text, at) : undefined;
    case 'local-command-stdout':
    case 'local-command-stderr':
      return undefined;
    case 'task-notification':
      return taskNotification(text, at);
    case 'teammate-message':
      return notice('subagent-report', text.replace(/<\/?teammate-message[^<>]*>/g, '').trim(), at);
    case 'bash-notification':
    case 'agent-notification':
      return notice('info', tagged(text, 'summary') ?? text, at);
    case 'user-memory-input':
      return { kind: 'user', text: tagged(text, 'user-memory-input') ?? text, at };
  }
  if (/^\[Request interrupted by user[^\]]*\]$/.test(text)) return notice('interrupt', 'Interrupted by the user', at);
  const images = blocksOf(content).filter((block) => block.type === 'image').length;
  if (text === '' && images === 0) return undefined;
  if (typeof origin === 'string' && origin !== 'human') return notice('info', text, at);
  return { kind: 'user', text: withPastesFenced(text), at, ...(images > 0 && { images }) };
}
