import { asFields, asString, type Fields, type MessageBody } from '@baton/session';
import { blocksOf } from '../shared/blocks.ts';
import type { Span } from '../shared/lines.ts';
import { apiErrorNotice } from '../shared/notices.ts';
import { imagesOf, textOf } from './content.ts';
import { describeCall, shellResult } from './tools.ts';

const SKILL_OPENING = /^<skill name="([^"]+)" location="([^"]+)">\n/;
const SKILL_CLOSING = '\n</skill>';

/** One of the messages that an entry holds. `callId` is what a later result will name. */
export interface Part {
  body: MessageBody;
  callId?: string;
}

/** pi stores `/skill:name words` as the skill's text followed by the words. */
function userParts(content: unknown, at: number, pointer: Span): Part[] {
  const text = textOf(content);
  const images = imagesOf(content).length;
  const typed = (words: string): Part[] =>
    words.trim() || images ? [{ body: { kind: 'user', at, text: words, ...(images > 0 && { images, pointer }) } }] : [];

  const [, name, path] = SKILL_OPENING.exec(text) ?? [];
  const end = name ? text.indexOf(SKILL_CLOSING) : -1;
  if (!name || end === -1) return typed(text);
  const result = { outcome: 'ok', output: '', pointer } as const;
  return [
    { body: { kind: 'tool', at, text: name, name: 'skill', action: { type: 'skill', name, path }, result } },
    ...typed(text.slice(end + SKILL_CLOSING.length).trim()),
  ];
}

export const wasCutShort = (message: Fields): boolean =>
  message.stopReason === 'aborted' || message.stopReason === 'error';

function assistantParts(message: Fields, at: number): Part[] {
  const aborted = wasCutShort(message) || undefined;
  const text = textOf(message.content);
  const parts: Part[] = text.trim() ? [{ body: { kind: 'assistant', at, text, aborted } }] : [];
  for (const block of blocksOf(message.content)) {
    const name = asString(block.name);
    if (block.type !== 'toolCall' || !name) continue;
    const { text, action } = describeCall(name, asFields(block.arguments));
    parts.push({ body: { kind: 'tool', at, name, text, action, aborted }, callId: asString(block.id) });
  }
  if (message.stopReason === 'aborted') {
    parts.push({ body: { kind: 'notice', at, text: 'Interrupted by the user', reason: 'interrupt' } });
  } else if (message.stopReason === 'error') {
    parts.push({ body: apiErrorNotice(at, asString(message.errorMessage) ?? 'The request failed') });
  }
  return parts;
}

/** Undefined for a role that is not known. */
export function messageParts(message: Fields, at: number, span: Span): Part[] | undefined {
  switch (message.role) {
    case 'user':
      return userParts(message.content, at, span);
    case 'assistant':
      return assistantParts(message, at);
    case 'bashExecution': {
      const command = asString(message.command) ?? '';
      const action = { type: 'run', command, byUser: true } as const;
      return [{ body: { kind: 'tool', at, text: command, name: 'bash', action, result: shellResult(message, span) } }];
    }
    // Extensions write these. The model takes them for the user's, but nobody typed them.
    case 'custom':
    case 'hookMessage': {
      const text = textOf(message.content);
      const baton = asString(message.customType)?.startsWith('baton-') ? 'injected' : undefined;
      return text ? [{ body: { kind: 'notice', at, text, reason: 'info', baton } }] : [];
    }
    case 'system':
    case 'toolResult':
      return [];
    default:
      return undefined;
  }
}
