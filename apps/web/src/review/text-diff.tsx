import { parsePatch, type StructuredPatchHunk, structuredPatch } from 'diff';
import { type ReactNode, useMemo } from 'react';
import { Diff } from '../transcript/diff.tsx';

/** Only the lines of the text, without headers or the remark on a last line that has no end. */
function Hunks({ hunks }: { hunks: StructuredPatchHunk[] }): ReactNode {
  const text = hunks.map(({ lines }) => lines.filter((line) => !line.startsWith('\\')).join('\n')).join('\n[…]\n');
  return text ? <Diff text={text} /> : <p className="text-muted">The text is the same.</p>;
}

export function TextDiff({ before, after }: { before: string; after: string }): ReactNode {
  const { hunks } = useMemo(
    () => structuredPatch('', '', `${before}\n`, `${after}\n`, '', '', { context: 1 }),
    [before, after],
  );
  return <Hunks hunks={hunks} />;
}

export function PatchDiff({ patch }: { patch: string }): ReactNode {
  return <Hunks hunks={parsePatch(patch).flatMap(({ hunks }) => hunks)} />;
}
