import { type MessageBody, messageOf, type ToolResult } from '@baton/session';
import { textOf } from '../messages/text.ts';
import type { FoundSecret, SecretFinder } from '../sessions/secrets.ts';
import { type Batch, ReadFailure } from './batch.ts';
import type { Found } from './pass.ts';

/** All that a message holds but its result. */
function textsOf(message: MessageBody): string[] {
  if (message.kind === 'user') return [message.text, message.replyTo ?? ''];
  if (message.kind !== 'tool') return [message.text];
  return [textOf({ ...message, result: undefined }), message.action.type === 'edit' ? message.action.diff : ''];
}

const resultOf = (message: MessageBody): ToolResult | undefined =>
  message.kind === 'tool' ? message.result : undefined;

/** The index keeps only an excerpt of a long output, and nothing of a file that was read. */
function wholeOutput({ reader, source }: Found, { output, totalLines, pointer }: ToolResult): string {
  const isPartial = pointer !== undefined && (totalLines !== undefined || output === '');
  try {
    return (isPartial && reader.expand(source, pointer)?.text) || output;
  } catch (cause) {
    throw new ReadFailure(messageOf(cause), { cause });
  }
}

export function secretsInBatch(find: SecretFinder, found: Found, { messages, lateResults }: Batch): FoundSecret[] {
  const bodies = [...messages.values()];
  const results = [...bodies.flatMap((message) => resultOf(message) ?? []), ...lateResults.map(({ result }) => result)];
  return [...bodies.flatMap(textsOf).flatMap(find), ...results.flatMap((result) => find(wholeOutput(found, result)))];
}

export function secretsInStored(find: SecretFinder, message: MessageBody): FoundSecret[] {
  return [...textsOf(message), resultOf(message)?.output ?? ''].flatMap(find);
}
