import type { IndexProgress } from '@baton/contract';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { ListFilter, SearchX } from 'lucide-react';
import { type ReactNode, useCallback, useRef, useState } from 'react';
import { indexQuery, modelQuery } from '../api/queries.ts';
import { AskAll } from '../ask/ask-all.tsx';
import { ALL_THREAD, ask, setQuestion } from '../ask/threads.ts';
import { describeProgress } from '../shell/index-summary.tsx';
import { Button } from '../ui/button.tsx';
import { cx } from '../ui/cx.ts';
import { plural } from '../ui/format.ts';
import { useDocumentTitle } from '../ui/page-title.tsx';
import { Select } from '../ui/select.tsx';
import { Empty, Failure, Loading } from '../ui/states.tsx';
import { FilterChips } from './filter-chips.tsx';
import { FilterRail } from './filter-rail.tsx';
import { NoSessions } from './no-sessions.tsx';
import { Preview } from './preview.tsx';
import { type Criteria, listPageQuery, type Result } from './queries.ts';
import { SearchBox } from './search-box.tsx';
import {
  type ChangeSearch,
  hasFilters,
  parseFilters,
  parseSessionsSearch,
  type SessionsSearch,
} from './search-params.ts';
import { type ListHandle, SessionList } from './session-list.tsx';

const ROWS_IN_VIEW = 8;

const SORTS = [
  { value: 'best', label: 'Best match' },
  { value: 'newest', label: 'Newest first' },
] as const;

/**
 * The session to preview until one is picked: the first result as it was when the list appeared. Following the top
 * of a live list would swap the session under the user's hand.
 */
function useFirstSeen(listKey: string, results: Result[] | undefined): string | undefined {
  const [seen, setSeen] = useState<{ listKey: string; ref: string }>();
  const top = results?.slice(0, ROWS_IN_VIEW).map(({ session }) => session.ref) ?? [];
  const stillInView = seen?.listKey === listKey && top.includes(seen.ref);
  if (top[0] && !stillInView) setSeen({ listKey, ref: top[0] });
  return seen?.ref;
}

function NoMatches({
  criteria,
  progress,
  onChange,
}: {
  criteria: Criteria;
  progress?: IndexProgress;
  onChange: ChangeSearch;
}): ReactNode {
  const filtered = hasFilters(parseFilters(criteria));
  const indexing = progress && progress.stage !== 'idle';
  if (!criteria.q && !filtered) return <Loading label={indexing ? describeProgress(progress) : undefined} />;
  return (
    <Empty title="No sessions match" icon={SearchX}>
      {criteria.q && <p>Every word must appear. Try fewer, or put the question to Ask all.</p>}
      {indexing && <p>{describeProgress(progress)}. More may turn up.</p>}
      {filtered && <Button onClick={() => onChange(parseFilters({}))}>Clear the filters</Button>}
    </Empty>
  );
}

export function SessionsScreen(): ReactNode {
  // The router passes on unknown parameters, in the order of the address. Parsing again makes a stable key.
  const { selected: picked, ask: asking, ...criteria } = parseSessionsSearch({ ...useSearch({ from: '/' }) });
  const navigate = useNavigate({ from: '/' });
  const list = useRef<ListHandle>(null);
  const [railOpen, setRailOpen] = useState(false);
  const progress = useQuery(indexQuery).data?.progress;
  const model = useQuery(modelQuery).data;
  const page = useQuery({ ...listPageQuery(criteria, 0), placeholderData: keepPreviousData });
  useDocumentTitle('Sessions');

  const filters = parseFilters(criteria);
  const listKey = JSON.stringify(criteria);
  const total = page.data?.total;
  const firstSeen = useFirstSeen(listKey, page.isPlaceholderData ? undefined : page.data?.results);
  const selected = picked ?? (total ? firstSeen : undefined);

  const change = useCallback<ChangeSearch>(
    (values) => navigate({ search: (old: SessionsSearch) => ({ ...old, ...values }), replace: true }),
    [navigate],
  );
  const select = useCallback((ref: string) => change({ selected: ref, ask: undefined }), [change]);
  const narrow: ChangeSearch = (values) => change({ ...values, selected: undefined });

  function askAll(question: string): void {
    change({ ask: 'all', q: undefined });
    if (!question) return;
    // With a model, the question waits in the panel, which says where it will go.
    if (model?.destination === null) ask(ALL_THREAD, { question, scope: { kind: 'all', filters }, passagesOnly: true });
    else setQuestion(ALL_THREAD, question);
  }

  const unfiltered = !criteria.q && !hasFilters(filters);
  if (unfiltered && total === 0 && !page.isPlaceholderData && progress?.stage === 'idle') return <NoSessions />;

  return (
    <div className="flex h-full">
      <h1 className="sr-only">Sessions</h1>
      <aside
        aria-label="Filters"
        className={cx('w-48 shrink-0 overflow-y-auto border-r bg-panel xl:w-55', !railOpen && 'max-[1100px]:hidden')}
      >
        <FilterRail filters={filters} onChange={narrow} />
      </aside>

      <div className="flex min-w-0 grow basis-0 flex-col">
        <div className="border-b px-5 pt-3.5 pb-1.5">
          <SearchBox
            query={criteria.q}
            searching={page.isPlaceholderData}
            onChange={(q) => narrow({ q })}
            onLeave={() => list.current?.focus()}
            onAskAll={askAll}
          />
          <div className="mt-1.5 flex min-h-6.5 flex-wrap items-center gap-1.5 text-sm text-muted">
            <Button
              variant="ghost"
              size="sm"
              aria-expanded={railOpen}
              onClick={() => setRailOpen(!railOpen)}
              className="-ml-2.5 min-[1100px]:hidden"
            >
              <ListFilter size={14} />
              Filters
            </Button>
            <p role="status" className="mr-1">
              {total !== undefined && plural(total, 'session')}
              {page.data?.partial && ', ranked among the newest matches'}
            </p>
            <FilterChips filters={filters} onChange={narrow} />
            {criteria.q && (
              <Select
                quiet
                label="Sort"
                value={criteria.sort ?? 'best'}
                options={SORTS}
                onChange={(sort) => narrow({ sort: sort === 'best' ? undefined : sort })}
                className="-mr-1 ml-auto"
              />
            )}
          </div>
        </div>
        {page.isPending && <Loading label="Loading sessions" />}
        {!page.data && page.error && (
          <div className="p-5">
            <Failure error={page.error} onRetry={page.refetch} />
          </div>
        )}
        {total === 0 && <NoMatches criteria={criteria} progress={progress} onChange={narrow} />}
        {page.data && total !== 0 && (
          <SessionList
            key={listKey}
            ref={list}
            criteria={criteria}
            firstPage={page.data}
            selected={asking ? undefined : selected}
            onSelect={select}
          />
        )}
      </div>

      <aside aria-label="Preview" className="side-panel">
        {asking && <AskAll filters={filters} onClose={() => change({ ask: undefined })} />}
        {!asking && selected && (
          <Preview
            key={selected}
            sessionRef={selected}
            filters={filters}
            onForgotten={() => change({ selected: undefined })}
          />
        )}
      </aside>
    </div>
  );
}
