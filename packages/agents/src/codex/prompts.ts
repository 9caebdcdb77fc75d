import { asFields, asList, asString, type MessageBody, parseJson } from '@baton/session';
import { elements, unescaped } from '../shared/markup.ts';
import { notice } from '../shared/notices.ts';
import { inTag } from './content.ts';
import type { State } from './state.ts';

// Codex's apps send their own text as the user's input, so its labels cannot tell the two apart. Their wrappers do.

const AMBIENT_BLOCKS = /^\s*(?:<([\w-]+[-_]context)(?: [^<>]*)?>.*?<\/\1>\s*)+/s;
const REQUEST_HEADING = /^## My request(?: for Codex)?:\s*/m;
const PREAMBLE_OPENING = /^\s*(?:$|<[\w-]+[ >]|#{1,2} [^\n]*:\n)/;
/** The sections of a preamble that hold what the user wrote on a page, a diff or a reply. */
const USERS_SECTION = /^# [^\n]*(?:comments|annotations):\n/i;
const REPLY_TAG = 'send_user_message_question_reply';

/** A prompt without what an app put before it: the open page, the files at hand, other chats. */
export function withoutPreamble(text: string): string {
  const heading = REQUEST_HEADING.exec(text);
  const preamble = text.slice(0, heading?.index ?? 0);
  if (!heading || !PREAMBLE_OPENING.test(preamble)) return text.replace(AMBIENT_BLOCKS, '');
  const sections = preamble.split(/^(?=# |<[\w-]+[-_]context)/m).filter((section) => USERS_SECTION.test(section));
  return [...sections, text.slice(heading.index + heading[0].length)].join('').trim();
}

const textIn = (text: string, tag: string): string => unescaped(elements(text, tag)[0]?.content ?? text);

function questionReply(text: string, at: number): MessageBody | undefined {
  const replies = asList([parseJson(inTag(text, REPLY_TAG) ?? '')].flat()).map(asFields);
  const all = (field: string): string =>
    replies.flatMap((reply) => [reply[field]].flat().flatMap((words) => asString(words) || [])).join('\n');
  const typedAfter = text.split(`</${REPLY_TAG}>`)[1]?.trim();
  const words = [all('answer'), typedAfter].filter(Boolean).join('\n');
  return all('answer') ? { kind: 'user', at, text: words, replyTo: all('question') } : undefined;
}

/** What a text that came as the user's input is. */
export function promptBody(text: string, { at, subagent, inherited, prompt }: State): MessageBody {
  switch (/^\s*<(\w+)(?: [^<>]*)?>/.exec(text)?.[1]) {
    case 'heartbeat':
      return notice('info', `Scheduled check: ${textIn(text, 'instructions')}`, at);
    case 'codex_delegation':
      return notice(prompt === undefined ? 'task' : 'subagent-report', textIn(text, 'input'), at);
    // What the user said aloud.
    case 'realtime_delegation':
      return { kind: 'user', at, text: textIn(text, 'input') };
    case REPLY_TAG:
      return questionReply(text, at) ?? { kind: 'user', at, text };
    default:
      return subagent && !inherited ? notice('task', text, at) : { kind: 'user', at, text };
  }
}
