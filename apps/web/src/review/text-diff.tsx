import { structuredPatch } from 'diff';
import { type ReactNode, useMemo } from 'react';
import { Diff } from '../transcript/diff.tsx';

export function TextDiff({ before, after }: { before: string; after: string }): ReactNode {
  const text = useMemo(() => {
    const { hunks } = structuredPatch('', '', `${before}\n`, `${after}\n`, '', '', { context: 1 });
    return hunks.map(({ lines }) => lines.join('\n')).join('\n[…]\n');
  }, [before, after]);
  return text ? <Diff text={text} /> : <p className="text-muted">The text is the same.</p>;
}
