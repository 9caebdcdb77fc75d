import type { IndexProgress, IndexStatus } from '@baton/contract';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../api/client.ts';
import { indexQuery, useMachine } from '../api/queries.ts';
import { describeProgress } from '../shell/index-summary.tsx';
import { Button } from '../ui/button.tsx';
import { formatCount, plural, tildePath } from '../ui/format.ts';
import { InlineCode } from '../ui/inline-code.tsx';
import { Waiting } from '../ui/states.tsx';
import { toast } from '../ui/toast.ts';
import { Group, Row } from './layout.tsx';

const MAX_SKIPPED_SHOWN = 200;
const POLLING =
  'The system has no file watches left, so Baton checks the folders on a timer. New messages take longer to show.';

function Skipped({ skipped }: Pick<IndexStatus, 'skipped'>): ReactNode {
  const { home } = useMachine();
  return (
    <details>
      <summary className="rounded font-medium marker:text-muted">
        {plural(skipped.length, 'file')} skipped, wholly or in part
      </summary>
      <ul className="mt-2 flex flex-col gap-2 text-sm wrap-anywhere">
        {skipped.slice(0, MAX_SKIPPED_SHOWN).map(({ file, reason }) => (
          <li key={file + reason} className="grid grid-cols-[3fr_2fr] items-baseline gap-4">
            <code className="text-xs">{tildePath(file, home)}</code>
            <p className="text-muted">{reason}</p>
          </li>
        ))}
        {skipped.length > MAX_SKIPPED_SHOWN && (
          <li>
            And {formatCount(skipped.length - MAX_SKIPPED_SHOWN)} more. <code>baton index --status</code> lists them
            all.
          </li>
        )}
      </ul>
    </details>
  );
}

function RebuildButton({ stage }: Pick<IndexProgress, 'stage'>): ReactNode {
  const isRebuilding = stage === 'rebuilding';
  const rebuild = useMutation({
    mutationFn: () => api.post('/index/rebuild'),
    onSuccess: () => toast('Reading every session again. Nothing is removed.'),
  });
  const cancel = useMutation({
    mutationFn: () => api.delete('/index/rebuild'),
    onSuccess: () => toast('The rebuild stops after the sessions that it is reading. None is lost.'),
  });
  const { isPending, mutate } = isRebuilding ? cancel : rebuild;
  return (
    <Button busy={isPending} disabled={stage !== 'idle' && !isRebuilding} onClick={() => mutate()}>
      {isRebuilding ? 'Cancel the rebuild' : 'Rebuild'}
    </Button>
  );
}

function Status({ status: { sessions, messages, skipped, progress, warnings } }: { status: IndexStatus }): ReactNode {
  const idle = progress.stage === 'idle';
  return (
    <>
      <div>
        <Row
          label={describeProgress(progress)}
          hint={`${plural(sessions, 'session')} and ${plural(messages, 'message')}, subagents included`}
        >
          <RebuildButton stage={progress.stage} />
        </Row>
        {!idle && (
          <div aria-hidden className="mt-2.5 h-1.25 overflow-hidden rounded-full bg-selected">
            <div
              className="h-full bg-accent transition-[width]"
              style={{ width: `${(100 * progress.done) / Math.max(progress.total, 1)}%` }}
            />
          </div>
        )}
      </div>
      {(progress.polling ? [...warnings, POLLING] : warnings).map((warning) => (
        <p key={warning} className="text-warn">
          <InlineCode text={warning} />
        </p>
      ))}
      {skipped.length > 0 && <Skipped skipped={skipped} />}
    </>
  );
}

export function IndexGroup(): ReactNode {
  const { data, error, refetch } = useQuery(indexQuery);
  return (
    <Group id="index" title="Index" about="What Baton has read, and can search.">
      {data ? (
        <Status status={data} />
      ) : (
        <div>
          <Waiting error={error} onRetry={refetch} />
        </div>
      )}
    </Group>
  );
}
