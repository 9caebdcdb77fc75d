import type { Chain, ChainList } from '@baton/contract';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link, useNavigate, useSearch } from '@tanstack/react-router';
import { FolderCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { resource } from '../api/queries.ts';
import { Button, buttonClass } from '../ui/button.tsx';
import { Checkbox } from '../ui/checkbox.tsx';
import { useDocumentTitle } from '../ui/page-title.tsx';
import { Empty, Waiting } from '../ui/states.tsx';
import { useNow } from '../ui/use-now.ts';
import { ChainCard } from './chain-card.tsx';

const CHAINS_AT_A_TIME = 25;
const MAX_CHAINS = 500;
/** So that one busy project does not push the others out of sight. */
const CHAINS_FOR_EACH_PROJECT = 4;

function Project({ name, chains }: { name: string | null; chains: Chain[] }): ReactNode {
  const now = useNow();
  const search = useSearch({ from: '/projects' });
  const isCut = !search.project && name !== null && chains.length > CHAINS_FOR_EACH_PROJECT;
  return (
    <section aria-label={name ?? 'No folder'} className="flex flex-col gap-2">
      <h2 className="text-lg font-bold wrap-anywhere">{name ?? 'No folder'}</h2>
      <ul className="flex flex-col gap-2">
        {chains.slice(0, isCut ? CHAINS_FOR_EACH_PROJECT : undefined).map((chain) => (
          <ChainCard key={chain.session.ref} chain={chain} now={now} />
        ))}
      </ul>
      {isCut && (
        <Link
          to="/projects"
          search={{ ...search, project: name }}
          className={`self-start ${buttonClass({ variant: 'link' })}`}
        >
          All that is open in {name}
        </Link>
      )}
    </section>
  );
}

export function ProjectsScreen(): ReactNode {
  useDocumentTitle('Projects');
  const search = useSearch({ from: '/projects' });
  const navigate = useNavigate({ from: '/projects' });
  const [limit, setLimit] = useState(CHAINS_AT_A_TIME);
  const { data, error, refetch, isPlaceholderData } = useQuery({
    ...resource<ChainList>(['sessions', 'chains'], '/chains', { ...search, limit }),
    placeholderData: keepPreviousData,
  });
  const chains = data?.chains ?? [];

  return (
    <div className="h-full overflow-y-auto bg-panel">
      <div className="mx-auto flex max-w-4xl flex-col gap-6 px-5 py-6">
        <div className="flex items-baseline gap-3">
          <h1 className="text-xl font-bold tracking-[-0.01em]">What is open</h1>
          {search.project && (
            <Link to="/projects" search={{ finished: search.finished }} className={buttonClass({ variant: 'link' })}>
              All projects
            </Link>
          )}
          <div className="ml-auto">
            <Checkbox
              checked={search.finished === 'true'}
              onChange={(checked) => navigate({ search: { ...search, finished: checked ? 'true' : undefined } })}
            >
              Show finished work
            </Checkbox>
          </div>
        </div>
        {!data && <Waiting label="Reading the latest sessions" error={error} onRetry={refetch} />}
        {data && chains.length === 0 && (
          <Empty title="Nothing is open" icon={FolderCheck}>
            Each piece of work shows here, through all the sessions that it was handed across, until you mark it as
            finished.
          </Empty>
        )}
        {[...new Set(chains.map(({ project }) => project))].map((name) => (
          <Project key={name} name={name} chains={chains.filter(({ project }) => project === name)} />
        ))}
        {data?.more && limit < MAX_CHAINS && (
          <Button className="self-center" busy={isPlaceholderData} onClick={() => setLimit(limit + CHAINS_AT_A_TIME)}>
            Show older work
          </Button>
        )}
      </div>
    </div>
  );
}
