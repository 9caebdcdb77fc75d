import { type ReactNode, useMemo, useState } from 'react';
import { Button } from '../ui/button.tsx';
import { matchIn, partAround } from './cut.ts';

/** Laying out more than this at once would stall the page, so a huge text opens in steps. */
const STEP_CHARS = 50_000;

interface FoldedProps {
  text: string;
  /** How much shows at first. */
  chars?: number;
  /** It opens as far as these words. */
  sought?: RegExp;
  children: (shown: string) => ReactNode;
}

export function Folded({ text, chars = STEP_CHARS, sought, children }: FoldedProps): ReactNode {
  const [earlier, setEarlier] = useState(0);
  const [more, setMore] = useState(0);
  const at = useMemo(() => matchIn(text, sought), [text, sought]) ?? 0;
  const { shown, hasEarlier, hasMore } = partAround(text, at, (earlier + 1) * STEP_CHARS, chars + more * STEP_CHARS);
  return (
    <div>
      {hasEarlier && (
        <Button variant="link" size="sm" onClick={() => setEarlier(earlier + 1)}>
          Show earlier
        </Button>
      )}
      {children(shown)}
      {hasMore && (
        <Button variant="link" size="sm" onClick={() => setMore(more + 1)}>
          Show more
        </Button>
      )}
    </div>
  );
}
