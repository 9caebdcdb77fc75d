import type { ReactNode } from 'react';
import { InlineCode } from '../ui/inline-code.tsx';
import { Markdown } from '../ui/markdown.tsx';
import { useTranscript } from './context.ts';
import { Folded } from './folded.tsx';

const FOLDED_CHARS = 3000;
const COMPACT_FOLDED_CHARS = 600;
const SELECTED_CHARS = 9000;

interface LongTextProps {
  text: string;
  markdown: boolean;
  selected: boolean;
}

export function LongText({ text, markdown, selected }: LongTextProps): ReactNode {
  const { compact, sought } = useTranscript();
  const foldedChars = compact ? COMPACT_FOLDED_CHARS : FOLDED_CHARS;
  return (
    <Folded text={text} chars={selected ? SELECTED_CHARS : foldedChars} sought={selected ? sought : undefined}>
      {(shown) =>
        markdown ? (
          <Markdown text={shown} />
        ) : (
          <p className="whitespace-pre-wrap wrap-anywhere">
            <InlineCode text={shown} />
          </p>
        )
      }
    </Folded>
  );
}
