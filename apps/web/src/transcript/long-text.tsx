import { type ReactNode, useState } from 'react';
import { Button } from '../ui/button.tsx';
import { InlineCode } from '../ui/inline-code.tsx';
import { Markdown } from '../ui/markdown.tsx';
import { useTranscript } from './context.ts';

const FOLDED_CHARS = 3000;
const COMPACT_FOLDED_CHARS = 600;
/** Laying out more than this at once would stall the page, so a huge text opens in steps. */
const STEP_CHARS = 50_000;

/** The start of a text, cut at the end of a line if one is near. */
export function startOf(text: string, maxChars: number): string {
  if (text.length <= maxChars * 1.25) return text;
  const lineEnd = text.lastIndexOf('\n', maxChars);
  return lineEnd > maxChars / 2 ? text.slice(0, lineEnd) : text.slice(0, maxChars).replace(/[\ud800-\udbff]?$/, '…');
}

interface LongTextProps {
  text: string;
  markdown: boolean;
  expanded?: boolean;
}

export function LongText({ text, markdown, expanded }: LongTextProps): ReactNode {
  const { compact } = useTranscript();
  const [steps, setSteps] = useState(0);
  const foldedChars = compact ? COMPACT_FOLDED_CHARS : FOLDED_CHARS;
  const shown = startOf(text, (expanded ? FOLDED_CHARS * 3 : foldedChars) + steps * STEP_CHARS);
  return (
    <>
      {markdown ? (
        <Markdown text={shown} />
      ) : (
        <p className="whitespace-pre-wrap wrap-anywhere">
          <InlineCode text={shown} />
        </p>
      )}
      {shown !== text && (
        <Button variant="link" size="sm" onClick={() => setSteps(steps + 1)}>
          Show more
        </Button>
      )}
    </>
  );
}
