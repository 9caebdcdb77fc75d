import type { DraftVersions } from '@baton/contract';
import { useQuery } from '@tanstack/react-query';
import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { draftPartQuery } from '../../handoffs/queries.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { cx } from '../../ui/cx.ts';
import { formatAgo, formatTime, plural } from '../../ui/format.ts';
import { Waiting } from '../../ui/states.tsx';
import { useNow } from '../../ui/use-now.ts';
import type { DraftState, SaveQueue } from '../saving/save-queue.ts';
import { TextDiff } from '../text-diff.tsx';

interface HistoryProps {
  state: DraftState;
  queue: SaveQueue;
  onRestored: () => void;
}

export function History({ state: { draft, text }, queue, onRestored }: HistoryProps): ReactNode {
  const { data, error, refetch } = useQuery(draftPartQuery<DraftVersions>(draft.id, 'versions'));
  const [opened, setOpened] = useState<number>();
  const now = useNow();
  if (!data) return <Waiting error={error} onRetry={refetch} />;

  function restore(version: number): void {
    queue.edit({ kind: 'restore', version });
    onRestored();
  }

  const versions = data.versions.toSorted((a, b) => b.version - a.version);
  return (
    <>
      <p className="mb-3 text-sm text-muted">Open a version to see what restoring it would change.</p>
      <ol>
        {versions.map(({ version, label, savedAt, tokens, brief }, index) => (
          <li key={version} className="border-t py-1.5">
            <div className="flex items-center gap-3">
              <button
                type="button"
                aria-expanded={version === opened}
                onClick={() => setOpened(version === opened ? undefined : version)}
                className="flex h-7 min-w-0 grow items-center gap-2 rounded text-left"
              >
                <ChevronRight size={13} className={cx('shrink-0 text-muted', version === opened && 'rotate-90')} />
                <span className="truncate font-medium">{label}</span>
                <time dateTime={savedAt} title={formatTime(savedAt)} className="shrink-0 text-sm text-muted">
                  {formatAgo(savedAt, now)}
                </time>
                <span className="ml-auto shrink-0 text-sm text-muted tabular-nums">{plural(tokens, 'token')}</span>
              </button>
              <span className="flex w-17 shrink-0 justify-end">
                {index === 0 && brief === text ? (
                  <Badge>Current</Badge>
                ) : (
                  <Button size="sm" onClick={() => restore(version)}>
                    Restore
                  </Button>
                )}
              </span>
            </div>
            {version === opened && (
              <div className="py-1.5">
                <TextDiff before={text} after={brief} />
              </div>
            )}
          </li>
        ))}
      </ol>
    </>
  );
}
