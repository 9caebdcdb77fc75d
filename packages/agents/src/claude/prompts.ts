import type { MessageBody } from '@baton/session';
import { blocksOf } from '../shared/blocks.ts';
import { type Element, elements, unescaped } from '../shared/markup.ts';
import { notice } from '../shared/notices.ts';
import { tagged, textsOf, withoutInjected, withPastesFenced } from './markup.ts';
import { LEAD_IN, PEER_TAG, type Sender } from './senders.ts';

/** Built-in commands whose arguments are a setting, not a request. */
const SETTING_COMMAND =
  /^\/(?:add-dir|agents|branch|cd|color|compact|config|copy|effort|export|fast|mcp|model|output-style|permissions|plugins?|rename|resume|theme)$/;

/** A channel also carries alerts and webhooks. A person's message names its chat, its sender or a chat app. */
const CHAT_ATTRIBUTE =
  / (?:chat|channel|message|thread|user|sender|from|author)\w*="| source="[^"]*(?:chat|telegram|discord|slack|imessage|whatsapp)/i;

export const promptText = (content: unknown): string =>
  textsOf(content).map(withoutInjected).filter(Boolean).join('\n\n');

function command(text: string, at: number): MessageBody {
  const name = (tagged(text, 'command-name') ?? '').trim().replace(/^\/?/, '/');
  const words = withPastesFenced(tagged(text, 'command-args')?.trim() ?? '');
  const typed = `${name} ${words}`.trim();
  // A command that expands to a prompt has its tags in the other order.
  const isRequest =
    text.startsWith('<command-message>') || (words !== '' && !SETTING_COMMAND.test(name) && typed !== '/goal clear');
  return isRequest ? { kind: 'user', text: typed, at } : notice('info', typed, at);
}

function systemNotice(text: string, at: number): MessageBody {
  const [summary, result] = [tagged(text, 'summary'), tagged(text, 'result')];
  // Background commands end with the same notification.
  const isSubagent = text.includes('<task-notification>') && (result !== undefined || summary?.startsWith('Agent '));
  const report = [summary, result].filter(Boolean).join('\n\n') || (tagged(text, 'task-notification') ?? text);
  return notice(isSubagent ? 'subagent-report' : 'info', unescaped(report.trim()), at);
}

const wordsIn = (found: Element[]): string => found.map(({ content }) => unescaped(content)).join('\n\n');

/** Another agent's words, without the warnings around them. */
const relayedText = (text: string): string => wordsIn(elements(text, PEER_TAG)) || text.replace(LEAD_IN, '');

function channelMessage(text: string, at: number): MessageBody {
  const messages = elements(text, 'channel');
  const words = wordsIn(messages) || text;
  const isEvent = messages.length > 0 && !messages.some(({ attributes }) => CHAT_ATTRIBUTE.test(attributes));
  return isEvent ? notice('info', words, at) : { kind: 'user', text: words, at };
}

function typedPrompt(text: string, images: number, at: number): MessageBody | undefined {
  switch (/^<([\w-]+)[ >]/.exec(text)?.[1]) {
    case 'command-name':
    case 'command-message':
      return text.includes('</command-name>') ? command(text, at) : undefined;
    case 'local-command-stdout':
    case 'local-command-stderr':
      return undefined;
    case 'user-memory-input':
      return { kind: 'user', text: tagged(text, 'user-memory-input') ?? text, at };
    default:
      return { kind: 'user', text: withPastesFenced(text), at, ...(images > 0 && { images }) };
  }
}

/** What came in the user's name. Much of it was not typed by anyone. */
export function readPrompt(content: unknown, sender: Sender | undefined, at: number): MessageBody | undefined {
  const text = promptText(content);
  if (/^\[Request interrupted by user[^\]]*\]$/.test(text)) return notice('interrupt', 'Interrupted by the user', at);
  const images = blocksOf(content).filter((block) => block.type === 'image').length;
  if (text === '' && images === 0) return undefined;
  switch (sender) {
    case 'channel':
      return channelMessage(text, at);
    case 'peer':
      return notice('subagent-report', relayedText(text), at);
    case 'parent':
      return notice('task', relayedText(text), at);
    case 'system': {
      // A schedule may fire a command.
      const isCommand = /^<(?:local-)?command-/.test(text);
      const body = isCommand ? typedPrompt(text, images, at) : systemNotice(text, at);
      return body?.kind === 'user' ? notice('info', body.text, at) : body;
    }
    case 'person':
    case undefined:
      return typedPrompt(text, images, at);
  }
}
