import { setImmediate as breathe } from 'node:timers/promises';
import { type Message, oneLine, shorten } from '@baton/session';
import { type IndexedSession, readMessages } from '@baton/store';
import type { Baton } from '../baton.ts';
import { subagentsOf } from '../sessions/browse-sessions.ts';
import { contentOf, speakerOf } from '../sessions/message-text.ts';
import type { Redactor } from '../sessions/redact.ts';

const MAX_CHARS: Record<Message['kind'], number> = {
  user: 12_000,
  summary: 24_000,
  assistant: 6000,
  tool: 1200,
  notice: 3000,
};
/** About ten calls at the default window. Of what is older, only the user's words and the summaries are kept. */
const MAX_RECENT_CHARS = 3_000_000;
const MAX_EARLY_CHARS = 300_000;
const ENTRIES_PER_BREATH = 200;
const MAX_CITABLE = 200;
const CITABLE_CHARS = 120;

interface Entry {
  heading: string;
  text: string;
  maxChars: number;
  lasting: boolean;
}

/** A subagent's work follows the call that started it, and carries that call's number. */
function* entriesOf(baton: Baton, session: IndexedSession, upTo: number | undefined): Generator<Entry> {
  const history = readMessages(baton.index, session, 'history', { upTo });
  const waiting = new Map(subagentsOf(baton, session).map((subagent) => [subagent.id, subagent]));
  let cutOff = Number.POSITIVE_INFINITY;
  if (upTo !== undefined) for (const { at } of history) cutOff = at;

  function* workOf(subagent: IndexedSession, tag: string): Generator<Entry> {
    waiting.delete(subagent.id);
    for (const message of readMessages(baton.index, subagent, 'history')) {
      if (message.at > cutOff) return;
      const heading = `${tag}subagent, ${message.kind === 'user' ? 'its instructions' : speakerOf(message)}`;
      yield { heading, text: contentOf(message), maxChars: MAX_CHARS[message.kind], lasting: false };
    }
  }

  for (const message of history) {
    const { n, kind } = message;
    const text = contentOf(message);
    const lasting = kind === 'user' || kind === 'summary';
    const isReport = kind === 'tool' && ['subagent', 'plan'].includes(message.action.type);
    const maxChars = MAX_CHARS[isReport ? 'assistant' : kind];
    if (text !== '' || kind === 'notice') yield { heading: `[m${n}] ${speakerOf(message)}`, text, maxChars, lasting };
    const subagent =
      kind === 'tool' && message.action.type === 'subagent' && waiting.get(message.action.sessionId ?? '');
    if (subagent) yield* workOf(subagent, `[m${n}] `);
  }
  for (const subagent of waiting.values()) yield* workOf(subagent, '');
}

/** Keeps the newest entries up to a size. Adding returns those that fell out. */
function latest(maxChars: number): { entries: Set<Entry>; add(entry: Entry): Entry[] } {
  const entries = new Set<Entry>();
  const sizeOf = ({ heading, text, maxChars }: Entry): number => heading.length + Math.min(text.length, maxChars);
  let chars = 0;
  function add(entry: Entry): Entry[] {
    entries.add(entry);
    chars += sizeOf(entry);
    const dropped: Entry[] = [];
    for (const oldest of entries) {
      if (chars <= maxChars) break;
      entries.delete(oldest);
      chars -= sizeOf(oldest);
      dropped.push(oldest);
    }
    return dropped;
  }
  return { entries, add };
}

/** Lets the server answer other requests, and a Cancel, during a long pass. */
async function forEachEntry(
  entries: Iterable<Entry>,
  signal: AbortSignal | undefined,
  use: (entry: Entry) => void,
): Promise<void> {
  let count = 0;
  for (const entry of entries) {
    use(entry);
    if (++count % ENTRIES_PER_BREATH === 0) await breathe(undefined, { signal });
  }
}

/** A session as a model reads it: one masked entry for each message. */
export async function historyEntries(
  baton: Baton,
  session: IndexedSession,
  { upTo, redactor, signal }: { upTo?: number; redactor: Redactor; signal?: AbortSignal },
): Promise<string[]> {
  const [early, recent] = [latest(MAX_EARLY_CHARS), latest(MAX_RECENT_CHARS)];
  await forEachEntry(entriesOf(baton, session, upTo), signal, (entry) => {
    for (const dropped of recent.add(entry)) if (dropped.lasting) early.add(dropped);
  });
  const kept = [...early.entries, ...recent.entries];
  await forEachEntry(kept, signal, ({ text }) => redactor.learn(text));
  const masked: string[] = [];
  await forEachEntry(kept, signal, ({ heading, text, maxChars }) => {
    masked.push(`${heading}:\n${redactor.mask(text, maxChars)}`);
  });
  return masked;
}

/** The starts of the user's messages and of the replies that ended each turn. */
export function citableMessages({ index }: Baton, session: IndexedSession, redactor: Redactor): string[] {
  const said: Message[] = [];
  for (const message of readMessages(index, session, 'history')) {
    if (message.kind === 'assistant' && said.at(-1)?.kind === 'assistant') said.pop();
    if (message.kind === 'user' || message.kind === 'assistant') said.push(message);
  }
  return said
    .slice(-MAX_CITABLE)
    .map(
      (message) =>
        `[m${message.n}] ${speakerOf(message)}: ${shorten(oneLine(redactor.mask(message.text)), CITABLE_CHARS)}`,
    );
}
