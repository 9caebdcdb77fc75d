import { type MessageBody, messageOf, type ToolResult } from '@baton/session';
import { messageAt } from '../messages/read.ts';
import { textOf } from '../messages/text.ts';
import type { FoundSecret, SecretFinder } from '../sessions/secrets.ts';
import { type Batch, ReadFailure } from './batch.ts';
import { loadState } from './commit.ts';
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

function storedCall(pass: Pass, key: string): string | undefined {
  const { session } = loadState(pass.index, pass);
  return session && messageAt(pass.index, session, pass.numbering.find(key) ?? 0)?.text;
}

export function secretsInBatch(pass: Pass, { messages, lateResults }: Batch): FoundSecret[] {
  const find = pass.finders.findSecrets;
  const outputOf = (result: ToolResult): string => wholeOutput(pass, result);
  return [
    ...[...messages.values()].flatMap((message) => secretsInMessage(find, message, outputOf)),
    ...lateResults.flatMap(({ key, result }) => find(outputOf(result), storedCall(pass, key))),
  ];
}
