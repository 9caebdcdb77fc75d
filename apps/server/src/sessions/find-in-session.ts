import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Matches, Message as ShownMessage } from '@baton/contract';
import { findPattern } from '@baton/contract/find';
import { printable, type View } from '@baton/session';
import { type IndexedSession, readMessages } from '@baton/store';
import type { Baton } from '../baton.ts';
import { cleanerOf, presentWhole, withWholeOutput } from './read-session.ts';

const WORK_SLICE_MS = 20;

const textsOf = ({ text, replyTo, tool }: ShownMessage): string[] => [
  text,
  replyTo ?? '',
  tool?.action === 'other' ? tool.name : '',
  // The signs stand apart from the code, in a margin.
  tool?.diff?.replace(/^[-+]/gm, '') ?? '',
  // An edit that worked shows its diff instead.
  (tool?.diff && tool.outcome === 'ok' ? undefined : tool?.output) ?? '',
];

/** The messages that hold a text anywhere that the page can show, which for a long output is the agent's own file. */
export async function findInSession(
  baton: Baton,
  session: IndexedSession,
  { q, view, reveal }: { q: string; view: View; reveal?: boolean },
  signal: AbortSignal,
): Promise<Matches> {
  const pattern = findPattern(q);
  const matches: number[] = [];
  if (!pattern) return { matches };
  const holds = (text: string): boolean => text.search(pattern) !== -1;
  const clean = cleanerOf(baton, session, reveal);
  let sliceEnd = performance.now() + WORK_SLICE_MS;
  for (const message of readMessages(baton.index, session, view)) {
    const whole = presentWhole(withWholeOutput(baton, session, message), printable);
    // Masking is slow, so it comes second.
    if (textsOf(whole).some((text) => holds(text) && holds(clean(text)))) matches.push(message.n);
    if (performance.now() < sliceEnd) continue;
    await yieldToOthers(undefined, { signal });
    sliceEnd = performance.now() + WORK_SLICE_MS;
  }
  return { matches };
}
