import type { Message } from '@baton/session';
import { MAX_CHARS_PER_TOKEN } from '../text/tokens.ts';

/** What a message costs at the least, in characters of the rate above. */
const MIN_MESSAGE_CHARS = 3 * MAX_CHARS_PER_TOKEN;

export interface Window {
  /** The latest readable compaction summary. */
  summary?: Message;
  /** The last of the others: more than can fit, but not many more. */
  messages: Message[];
  total: number;
}

function isWorthCarrying(message: Message): boolean {
  if (message.kind === 'notice') return message.reason !== 'info';
  if (message.kind === 'summary') return !message.encrypted;
  return message.kind !== 'assistant' || message.text.trim() !== '';
}

function scan(source: Iterable<Message>, tokens: number): Window & { isEncrypted: boolean } {
  const limit = Math.max(tokens, 0) * MAX_CHARS_PER_TOKEN;
  // A huge message is cut to a share of the budget, and a call to a few lines, so neither pushes the others out.
  const sizeOf = ({ kind, text }: Message): number =>
    MIN_MESSAGE_CHARS + Math.min(text.length, kind === 'tool' ? 500 : limit / 8);
  let summary: Message | undefined;
  let isEncrypted = false;
  let older: Message[] = [];
  let newer: Message[] = [];
  let size = 0;
  let total = 0;
  for (const message of source) {
    if (message.kind === 'summary' && message.of === 'compaction') isEncrypted = message.encrypted === true;
    if (!isWorthCarrying(message)) continue;
    total++;
    if (message.kind === 'summary' && message.of === 'compaction') {
      summary = message;
      continue;
    }
    newer.push(message);
    size += sizeOf(message);
    if (size > limit) [older, newer, size] = [newer, [], 0];
  }
  return { summary, messages: [...older, ...newer], total, isEncrypted };
}

/** Reads a view of any length in bounded memory. Where the summary is encrypted, the history stands in for it. */
export function latestMessages(live: Iterable<Message>, history: () => Iterable<Message>, tokens: number): Window {
  const window = scan(live, tokens);
  return window.isEncrypted ? scan(history(), tokens) : window;
}
