import { head, type Message, oneLine, printable } from '@baton/session';

export const UNTITLED = 'Untitled session';

const MAX_TITLE_CHARS = 80;
const MAX_EXAMINED_CHARS = 2000;
const MAX_EXAMINED_MESSAGES = 200;

const BRIEF_HEADING = /^\s*# Handoff: (.+)/;
const COMMAND = /^\s*(?:\/[\w:-]+(?:\s|$)|!)/;
const BARE_COMMAND = /^\s*\/[\w:-]+\s*$/;

/** Cuts between words, and before a private key: a secret that is cut in half can no longer be recognised. */
function toTitle(text: string): string {
  const [beforeKey = ''] = head(text, MAX_EXAMINED_CHARS).split('-----BEGIN');
  const line = oneLine(printable(beforeKey)).replace(/^#+ /, '');
  if (line.length <= MAX_TITLE_CHARS) return line;
  const cut = head(line, MAX_TITLE_CHARS)
    .replace(/[!-~]+$/, '')
    .trimEnd();
  return cut && `${head(cut, MAX_TITLE_CHARS - 1)}…`;
}

/** An agent may name a session after the first line of its brief, which would add a "Handoff:" at every hop. */
export const withoutBriefHeading = (title: string | undefined): string | undefined =>
  title?.replace(/^(?:# )?Handoff: /, '');

/** Lower is better. */
function rankOf(message: Message): number {
  const { kind, text } = message;
  if (kind === 'notice' && message.reason === 'task') return 0;
  if (kind === 'user' && BARE_COMMAND.test(text)) return 4;
  if (kind === 'user') return COMMAND.test(text) ? 1 : 0;
  return { summary: 2, assistant: 3, tool: 5, notice: 6 }[kind];
}

/** The first typed request or, in a session that has none, the next best thing. */
export function fallbackTitle(history: Iterable<Message>): string {
  let best = { title: UNTITLED, rank: Number.POSITIVE_INFINITY };
  let examined = 0;
  for (const message of history) {
    const rank = rankOf(message);
    const title = rank < best.rank && toTitle(BRIEF_HEADING.exec(message.text)?.[1] ?? message.text);
    if (title) best = { title, rank };
    if (best.rank === 0 || ++examined === MAX_EXAMINED_MESSAGES) break;
  }
  return best.title;
}
