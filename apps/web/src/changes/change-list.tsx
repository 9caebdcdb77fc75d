import type { ChangedFile, Changes } from '@baton/contract';
import { Link } from '@tanstack/react-router';
import { memo, type ReactNode } from 'react';
import { cx } from '../ui/cx.ts';
import { plural } from '../ui/format.ts';
import { LineCounts } from '../ui/line-counts.tsx';
import { Section } from '../ui/section.tsx';
import { SourceTag } from '../ui/source-tag.tsx';
import { ChangeBadge } from './change-badge.tsx';

const keepInView = (row: HTMLElement | null): void => void row?.scrollIntoView({ block: 'nearest' });

const FileRow = memo(function FileRow({ file, current }: { file: ChangedFile; current: boolean }): ReactNode {
  const { path, change, addedLines, removedLines } = file;
  const nameStart = path.lastIndexOf('/') + 1;
  return (
    <li ref={current ? keepInView : undefined} className="scroll-my-10">
      <Link
        from="/sessions/$ref"
        search={{ tab: 'changes', file: path }}
        replace
        title={path}
        aria-current={current ? 'page' : undefined}
        className={cx('block rounded-md px-2 py-1.5 -outline-offset-2', current ? 'bg-selected' : 'hover:bg-hover')}
      >
        <span className="flex items-center gap-1.5">
          <span className={cx('truncate', current && 'font-semibold')}>{path.slice(nameStart)}</span>
          <ChangeBadge change={change} />
          <span className="grow" />
          {addedLines + removedLines > 0 && <LineCounts added={addedLines} removed={removedLines} />}
        </span>
        {nameStart > 0 && (
          // A long path is cut at its start, which says the least.
          <span className="block truncate text-left text-xs text-muted [direction:rtl]">
            <bdi>{path.slice(0, nameStart - 1) || '/'}</bdi>
          </span>
        )}
      </Link>
    </li>
  );
});

interface ChangeListProps {
  changes: Changes;
  sessionRef: string;
  current: string | undefined;
}

export function ChangeList({ changes: { files, commits }, sessionRef, current }: ChangeListProps): ReactNode {
  const added = files.reduce((sum, { addedLines }) => sum + addedLines, 0);
  const removed = files.reduce((sum, { removedLines }) => sum + removedLines, 0);
  return (
    <div className="flex w-[clamp(280px,24vw,420px)] shrink-0 flex-col border-r bg-panel">
      <Section
        label={plural(files.length, 'file')}
        aside={<LineCounts added={added} removed={removed} />}
        className="min-h-0 grow basis-0 pt-3.5 *:first:px-5"
      >
        <ul className="overflow-y-auto px-3 pb-3">
          {files.map((file) => (
            <FileRow key={file.path} file={file} current={file.path === current} />
          ))}
        </ul>
      </Section>
      {commits.length > 0 && (
        <Section label={plural(commits.length, 'commit')} className="max-h-2/5 border-t pt-3.5 *:px-5">
          <ol className="flex flex-col gap-2 overflow-y-auto pb-3.5">
            {commits.map(({ ref, n, hash, subject }) => (
              <li key={`${ref} ${n}`} className="flex items-baseline gap-2 text-sm">
                {hash && <code className="text-xs text-muted select-all">{hash.slice(0, 7)}</code>}
                <span title={subject} className="line-clamp-2 grow wrap-anywhere">
                  {subject}
                </span>
                <SourceTag n={n} sessionRef={ref} label={ref === sessionRef ? undefined : `${ref}:m${n}`} />
              </li>
            ))}
          </ol>
        </Section>
      )}
    </div>
  );
}
