import { type MessageBody, messageOf, type ToolResult } from '@baton/session';
import { textOf } from '../messages/text.ts';
import type { FoundSecret, SecretFinder } from '../sessions/secrets.ts';
import { type Batch, ReadFailure } from './batch.ts';
import type { Found, Pass } from './pass.ts';

export function secretsInMessage(
  find: SecretFinder,
  message: MessageBody,
  outputOf = (result: ToolResult): string => result.output,
): FoundSecret[] {
  if (message.kind === 'user') return [...find(message.text), ...find(message.replyTo ?? '')];
  if (message.kind !== 'tool') return find(message.text);
  const { text, action, result } = message;
  return [
    ...find(textOf({ ...message, result: undefined })),
    ...(action.type === 'edit' ? find(action.diff, text) : []),
    ...(result ? find(outputOf(result), text) : []),
  ];
}

/** The index keeps only an excerpt of a long output, and nothing of a file that was read. */
function wholeOutput({ reader, source }: Found, { output, totalLines, pointer }: ToolResult): string {
  const isPartial = pointer !== undefined && (totalLines !== undefined || output === '');
  try {
    return (isPartial && reader.expand(source, pointer)?.text) || output;
  } catch (cause) {
    throw new ReadFailure(messageOf(cause), { cause });
  }
}

export function secretsInBatch(
  pass: Pass,
  { messages, lateResults }: Batch,
  callOf: (key: string) => string | undefined,
): FoundSecret[] {
  const find = pass.finders.findSecrets;
  const outputOf = (result: ToolResult): string => wholeOutput(pass, result);
  return [
    ...[...messages.values()].flatMap((message) => secretsInMessage(find, message, outputOf)),
    ...lateResults.flatMap(({ key, result }) => find(outputOf(result), callOf(key))),
  ];
}
