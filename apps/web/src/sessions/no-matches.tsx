import type { IndexProgress } from '@baton/contract';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeProgress } from '../shell/index-summary.tsx';
import { Button } from '../ui/button.tsx';
import { Empty, Loading } from '../ui/states.tsx';
import type { Criteria } from './queries.ts';
import { type ChangeSearch, hasFilters, parseFilters } from './search-params.ts';

interface NoMatchesProps {
  criteria: Criteria;
  progress: IndexProgress | undefined;
  onChange: ChangeSearch;
}

export function NoMatches({ criteria, progress, onChange }: NoMatchesProps): ReactNode {
  const filtered = hasFilters(parseFilters(criteria));
  const indexing = progress && progress.stage !== 'idle';
  if (!criteria.q && !filtered) return <Loading label={indexing ? describeProgress(progress) : undefined} />;
  return (
    <Empty title="No sessions match" icon={SearchX}>
      {criteria.q && <p>Try other words, or put the question to Ask all.</p>}
      {indexing && <p>{describeProgress(progress)}. More may turn up.</p>}
      {filtered && <Button onClick={() => onChange(parseFilters({}))}>Clear the filters</Button>}
    </Empty>
  );
}
