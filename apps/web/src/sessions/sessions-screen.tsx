import { whyNearest } from '@baton/contract/nearest-wording';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link, useSearch } from '@tanstack/react-router';
import { ListFilter } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import { indexQuery, modelQuery } from '../api/queries.ts';
import { AskAll } from '../ask/ask-all.tsx';
import { ALL_THREAD, ask, setQuestion } from '../ask/threads.ts';
import { AgentMark } from '../ui/agent-mark.tsx';
import { Button } from '../ui/button.tsx';
import { cx } from '../ui/cx.ts';
import { plural } from '../ui/format.ts';
import { useDocumentTitle } from '../ui/page-title.tsx';
import { Select } from '../ui/select.tsx';
import { Failure, Loading } from '../ui/states.tsx';
import { FilterChips } from './filter-chips.tsx';
import { FilterRail } from './filter-rail.tsx';
import { NoMatches } from './no-matches.tsx';
import { NoSessions } from './no-sessions.tsx';
import { Preview } from './preview.tsx';
import { listPageQuery, type Result } from './queries.ts';
import { SearchBox } from './search-box.tsx';
import { hasFilters, parseFilters, parseSessionsSearch } from './search-params.ts';
import { SessionList } from './session-list.tsx';
import { useChangeSearch } from './use-change-search.ts';
import { useReference } from './use-reference.ts';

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

export function SessionsScreen(): ReactNode {
  // The router passes on unknown parameters, in the order of the address. Parsing again makes a stable key.
  const { selected: picked, ask: asking, ...criteria } = parseSessionsSearch({ ...useSearch({ from: '/' }) });
  const { narrow, show } = useChangeSearch();
  // The query at which Enter was pressed, until the list has taken the keyboard.
  const [entered, setEntered] = useState<string>();
  const { referenced } = useReference(criteria.q ?? '');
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

  const select = useCallback(
    (ref: string) => {
      setEntered(undefined);
      show({ selected: ref, ask: undefined });
    },
    [show],
  );
  function search(q: string): void {
    setEntered(undefined);
    narrow({ q });
  }

  function askAll(question: string): void {
    narrow({ ask: 'all', q: undefined });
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
        <FilterRail filters={filters} query={criteria.q} onChange={narrow} />
      </aside>

      <div className="flex min-w-0 grow basis-0 flex-col">
        <div className="border-b px-5 pt-3.5 pb-1.5">
          <SearchBox
            query={criteria.q}
            searching={page.isPlaceholderData}
            onChange={search}
            onLeave={setEntered}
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
        {referenced && (
          <Link
            to="/sessions/$ref"
            params={{ ref: referenced.session.ref }}
            search={{ at: referenced.n }}
            className="flex items-center gap-2 border-b px-5 py-2.5 -outline-offset-2 hover:bg-panel"
          >
            <AgentMark agent={referenced.session.agent} />
            <span className="truncate font-semibold">{referenced.session.title}</span>
            <span className="ml-auto shrink-0 text-sm text-link">Open this reference</span>
          </Link>
        )}
        {page.data?.nearest && !referenced && (
          <p role="status" className="border-b bg-warn-wash px-5 py-2 text-sm text-warn">
            {whyNearest(page.data.unknownWords)} These are the nearest.
          </p>
        )}
        {page.isPending && <Loading label="Loading sessions" />}
        {!page.data && page.error && (
          <div className="p-5">
            <Failure error={page.error} onRetry={page.refetch} />
          </div>
        )}
        {total === 0 && !referenced && <NoMatches criteria={criteria} progress={progress} onChange={narrow} />}
        {page.data && total !== 0 && (
          <SessionList
            key={listKey}
            criteria={criteria}
            firstPage={page.data}
            selected={asking ? undefined : selected}
            onSelect={select}
            takesKeyboard={entered === (criteria.q ?? '') && !page.isPlaceholderData}
          />
        )}
      </div>

      <aside aria-label="Preview" className="side-panel">
        {asking && <AskAll filters={filters} onClose={() => show({ ask: undefined })} />}
        {!asking && selected && (
          <Preview
            key={selected}
            sessionRef={selected}
            filters={filters}
            onForgotten={() => show({ selected: undefined })}
          />
        )}
      </aside>
    </div>
  );
}
