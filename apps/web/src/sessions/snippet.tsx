import type { Hit } from '@baton/contract';
import type { ReactNode } from 'react';

/** A row is cut off on the right, so the first match must come early. */
const MAX_LEAD_CHARS = 48;
const KEPT_LEAD_CHARS = 32;
const CODE_SPAN = /(?<!`)`[^`\s][^`]*`(?!`)/g;

function leadStart({ snippet, highlights }: Hit): number {
  const first = highlights[0]?.[0] ?? 0;
  if (first <= MAX_LEAD_CHARS) return 0;
  const space = snippet.indexOf(' ', first - KEPT_LEAD_CHARS);
  return space >= 0 && space < first ? space + 1 : first;
}

function highlighted({ snippet, highlights }: Hit, from: number, to: number): ReactNode[] {
  const parts: ReactNode[] = [];
  let position = from;
  for (const [matchStart, matchEnd] of highlights) {
    const [start, end] = [Math.max(matchStart, position), Math.min(matchEnd, to)];
    if (start >= end) continue;
    parts.push(snippet.slice(position, start), <mark key={start}>{snippet.slice(start, end)}</mark>);
    position = end;
  }
  return [...parts, snippet.slice(position, to)];
}

export function Snippet({ hit }: { hit: Hit }): ReactNode {
  let position = leadStart(hit);
  const parts: ReactNode[] = position > 0 ? ['…'] : [];
  for (const { index, 0: span } of hit.snippet.matchAll(CODE_SPAN)) {
    const end = index + span.length;
    if (end <= position) continue;
    parts.push(
      ...highlighted(hit, position, index),
      <code key={`code ${index}`} className="text-[0.92em]">
        {highlighted(hit, Math.max(position, index + 1), end - 1)}
      </code>,
    );
    position = end;
  }
  return [...parts, ...highlighted(hit, position, hit.snippet.length)];
}
