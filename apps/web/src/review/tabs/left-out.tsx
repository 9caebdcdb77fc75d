import type { LeftOut } from '@baton/contract';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { CircleCheck } from 'lucide-react';
import { Fragment, type ReactNode, useState } from 'react';
import { Brief } from '../../handoffs/brief.tsx';
import { draftPartQuery } from '../../handoffs/queries.ts';
import { startOf } from '../../transcript/cut.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { formatCount, plural } from '../../ui/format.ts';
import { SectionLabel } from '../../ui/section.tsx';
import { Empty, Waiting } from '../../ui/states.tsx';
import type { DraftState, SaveQueue } from '../saving/save-queue.ts';
import type { Tag } from '../source-column.tsx';

const PAGE_ITEMS = 50;
const MAX_ITEM_CHARS = 500;

interface LeftOutProps {
  state: DraftState;
  queue: SaveQueue;
  onTag: (tag: Tag) => void;
}

export function LeftOutList({ state: { draft, waiting }, queue, onTag }: LeftOutProps): ReactNode {
  const [chosenPage, setPage] = useState(0);
  const lastPage = Math.max(Math.ceil(draft.leftOutCount / PAGE_ITEMS) - 1, 0);
  // Adding items to the draft can empty the last page.
  const page = Math.min(chosenPage, lastPage);
  const offset = page * PAGE_ITEMS;
  const { data, error, refetch } = useQuery({
    ...draftPartQuery<LeftOut>(draft.id, 'left-out', { offset, limit: PAGE_ITEMS }),
    placeholderData: keepPreviousData,
  });
  if (!data) return <Waiting error={error} onRetry={refetch} />;
  if (data.total === 0) {
    return (
      <Empty title="Nothing was left out" icon={CircleCheck}>
        Everything that Baton found in the session fits this budget.
      </Empty>
    );
  }

  return (
    <>
      <div className="flex items-center gap-2 text-sm text-muted">
        <p className="grow">What did not fit goes to an archive that the next agent can read.</p>
        {lastPage > 0 && (
          <>
            <span className="whitespace-nowrap tabular-nums">
              {formatCount(offset + 1)}–{formatCount(offset + data.items.length)} of {formatCount(data.total)}
            </span>
            <Button size="sm" className="text-ink" disabled={offset === 0} onClick={() => setPage(page - 1)}>
              Previous
            </Button>
            <Button size="sm" className="text-ink" disabled={page >= lastPage} onClick={() => setPage(page + 1)}>
              Next
            </Button>
          </>
        )}
      </div>
      {data.items.map(({ id, section, text, tokens, deleted }, index) => (
        <Fragment key={id}>
          {section !== data.items[index - 1]?.section && <SectionLabel className="mt-4 mb-1">{section}</SectionLabel>}
          <article className="flex items-start gap-3 border-t py-2">
            <div className="min-w-0 grow pt-0.75">
              <Brief
                text={startOf(text.replace(/^- /, ''), MAX_ITEM_CHARS)}
                sourceRef={draft.source?.ref}
                onTag={onTag}
              />
            </div>
            <span className="flex shrink-0 items-center gap-2 pt-1 text-sm text-muted tabular-nums">
              {deleted && <Badge>You deleted it</Badge>}
              {plural(tokens, 'token')}
            </span>
            <Button
              size="sm"
              busy={waiting.some((edit) => edit.kind === 'add-item' && edit.itemId === id)}
              onClick={() => queue.edit({ kind: 'add-item', itemId: id })}
            >
              Add
            </Button>
          </article>
        </Fragment>
      ))}
    </>
  );
}
