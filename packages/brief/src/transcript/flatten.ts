import type { Message, MessageOf, ToolAction, Turn } from '@baton/session';
import { WORDING } from '../phrase/wording.ts';
import { concealEnds, gist, keepEnds } from '../text/cut.ts';
import { inert } from '../text/safe.ts';

const MAX_CALL_CHARS = 1500;
const MAX_QUESTION_CHARS = 400;
const MAX_SCANNED_CHARS = 2_000_000;

/** A message as part of a turn. */
export interface Flat extends Turn {
  /** Set when there is an output that could follow the text. */
  call?: MessageOf<'tool'>;
}

export const note = (text: string): string => `${WORDING.transcriptNote}${text}]`;

function callText(text: string, action: ToolAction): string {
  if (action.type === 'plan') return action.plan;
  if (action.type === 'todos')
    return action.todos.map(({ id, text, status }) => `- ${text || id} (${status})`).join('\n');
  return text;
}

function flattenCall(message: MessageOf<'tool'>, clean: (text: string) => string): Flat {
  const { name, action, result } = message;
  const outcome = result?.exitCode ? `exit ${result.exitCode}` : (result?.outcome ?? 'no result');
  const who = action.type === 'run' && action.byUser ? 'the user ran' : 'tool call';
  const call = clean(callText(message.text, action));
  const text = `${note(`${who} ${gist(clean(name), 60)}, ${outcome}`)} ${action.type === 'plan' ? call : keepEnds(call, MAX_CALL_CHARS)}`;
  const hasOutput = result && (result.output !== '' || result.pointer !== undefined || action.type === 'edit');
  return { role: 'assistant', text: text.trim(), call: hasOutput && action.type !== 'todos' ? message : undefined };
}

/** Only what the user typed and a summary are in the user's turns. Nothing that a tool printed may speak for them. */
export function flatten(message: Message, mask: (text: string) => string): Flat {
  const clean = (text: string): string => inert(concealEnds(text, MAX_SCANNED_CHARS, mask));
  if (message.kind === 'tool') return flattenCall(message, clean);
  const text = clean(message.text);
  switch (message.kind) {
    case 'user': {
      const question = message.replyTo && note(`in reply to: ${gist(clean(message.replyTo), MAX_QUESTION_CHARS)}`);
      // Some agents take a turn that starts with a slash or a question mark for a command, and drop it on resume.
      const guard = /^[/?!<]/.test(text) && note('the user typed');
      const images = message.images && note('an image is left out');
      return {
        role: 'user',
        text: [question || guard, text, images].filter(Boolean).join('\n') || note('empty message'),
      };
    }
    case 'assistant':
      return {
        role: 'assistant',
        text:
          [text, message.aborted && note('this reply was cut off')].filter(Boolean).join('\n') || note('empty reply'),
      };
    case 'summary':
      return {
        role: 'user',
        text: `${note("the agent's summary of the earlier conversation")}\n${text}\n${WORDING.summaryEnd}`,
      };
    case 'notice':
      return {
        role: 'assistant',
        text: `${note(message.reason === 'undelivered' ? 'the user queued this, and it was never delivered' : message.reason)} ${text}`.trim(),
      };
  }
}
