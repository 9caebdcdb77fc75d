import type { Hit } from '@baton/contract';
import type { ReactNode } from 'react';

/** A row is cut off on the right, so the first match must come early. */
const MAX_LEAD_CHARS = 32;

function leadStart({ snippet, highlights }: Hit): number {
  const first = highlights[0]?.[0] ?? 0;
  if (first <= MAX_LEAD_CHARS) return 0;
  const space = snippet.indexOf(' ', first - MAX_LEAD_CHARS);
  return space >= 0 && space < first ? space + 1 : first;
}

export function Snippet({ hit }: { hit: Hit }): ReactNode {
  let position = leadStart(hit);
  const parts: ReactNode[] = position > 0 ? ['…'] : [];
  for (const [start, end] of hit.highlights) {
    if (start < position) continue;
    parts.push(hit.snippet.slice(position, start), <mark key={start}>{hit.snippet.slice(start, end)}</mark>);
    position = end;
  }
  return [...parts, hit.snippet.slice(position)];
}
