import type { Draft } from '@baton/contract';
import { Copy, Download } from 'lucide-react';
import { type ReactNode, startTransition, useCallback, useEffect, useMemo, useState } from 'react';
import type { Tag } from '../review/source-column.tsx';
import { IconButton } from '../ui/button.tsx';
import { plural } from '../ui/format.ts';
import { Markdown } from '../ui/markdown.tsx';
import { Section } from '../ui/section.tsx';
import { Select } from '../ui/select.tsx';
import { SourceTag } from '../ui/source-tag.tsx';
import { splitMarkdown } from './pieces.ts';
import { copy, download, takePortable } from './take-away.ts';

/** A long brief is drawn a piece at a time, so that the page answers in between. */
const PIECE_CHARS = 3000;

const FORMS = [
  { value: 'formatted', label: 'Formatted' },
  { value: 'exact', label: 'Exact text' },
];

interface BriefProps {
  text: string;
  /** The session that a bare tag points into. */
  sourceRef: string | undefined;
  /** Without it, a tag is a link to its session. */
  onTag?: (tag: Tag) => void;
}

export function Brief({ text, sourceRef, onTag }: BriefProps): ReactNode {
  const pieces = useMemo(() => splitMarkdown(text, PIECE_CHARS), [text]);
  const [drawn, setDrawn] = useState(1);
  useEffect(() => {
    if (drawn < pieces.length) startTransition(() => setDrawn(drawn + 1));
  }, [drawn, pieces.length]);

  const renderTag = useCallback(
    (tag: Tag): ReactNode => (
      <SourceTag
        n={tag.n}
        sessionRef={tag.ref ?? sourceRef}
        label={tag.ref && `${tag.ref}:m${tag.n}`}
        onClick={onTag && (() => onTag(tag))}
      />
    ),
    [sourceRef, onTag],
  );
  return (
    <div aria-busy={drawn < pieces.length}>
      {pieces.slice(0, drawn).map((piece, index) => (
        <Markdown
          key={index}
          text={piece}
          renderTag={renderTag}
          className={piece.startsWith('#') ? 'not-first:mt-4' : 'not-first:mt-1'}
        />
      ))}
    </div>
  );
}

interface SentBriefProps extends Pick<BriefProps, 'onTag'> {
  draft: Draft;
  aside?: ReactNode;
}

export function SentBrief({ draft, onTag, aside }: SentBriefProps): ReactNode {
  const [form, setForm] = useState('formatted');
  const { id, brief, status, tokens, source } = draft;
  const tools = (
    <div className="-my-1 flex items-center gap-1 text-sm text-muted">
      <span className="mr-1 tabular-nums">{plural(tokens, 'token')}</span>
      <Select quiet label="Show the brief as" value={form} options={FORMS} onChange={setForm} />
      <IconButton label="Copy the brief" icon={Copy} onClick={() => takePortable(id, copy)} />
      <IconButton label="Download as Markdown" icon={Download} onClick={() => takePortable(id, download)} />
      {aside}
    </div>
  );
  return (
    <Section label={status === 'draft' ? 'Brief' : 'Brief as sent'} aside={tools} className="gap-3">
      {form === 'exact' ? (
        <pre className="text-sm/5 whitespace-pre-wrap wrap-anywhere">{brief}</pre>
      ) : (
        <Brief text={brief} sourceRef={source?.ref} onTag={onTag} />
      )}
    </Section>
  );
}
