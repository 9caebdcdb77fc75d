import type { Overview, Session } from '@baton/contract';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { percentFull } from '../sessions/gauge.tsx';
import { overviewQuery } from '../sessions/queries.ts';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { formatAgo, formatCount } from '../ui/format.ts';
import { LimitLines } from '../ui/limit-lines.tsx';
import { Section } from '../ui/section.tsx';
import { StateBadge } from '../ui/session-badges.tsx';
import { Waiting } from '../ui/states.tsx';
import { useNow } from '../ui/use-now.ts';
import { PointItem } from './point-item.tsx';

const FOLDED_FILES = 5;

function LastActive({ session }: { session: Session }): ReactNode {
  const percent = percentFull(session);
  const when = formatAgo(session.updatedAt, useNow());
  return (
    <li className="flex flex-wrap items-baseline gap-1.5">
      <StateBadge state={session.state} />
      <p className="first-letter:uppercase">
        {session.state && session.state !== 'running' ? when : `Last active ${when}`}
        {percent !== null && `, context ${percent}% full`}
      </p>
      {session.state === 'usage-limit' && <LimitLines only={session.agent} />}
    </li>
  );
}

function ChangedFiles({ files, sessionRef }: { files: Overview['changedFiles']; sessionRef: string }): ReactNode {
  const [unfolded, setUnfolded] = useState(false);
  return (
    <Section label="Changed files">
      <ul>
        {files.slice(0, unfolded ? undefined : FOLDED_FILES).map(({ path, isNew }) => (
          <li key={path} className="flex h-6 items-center gap-2">
            <Link
              to="/sessions/$ref"
              params={{ ref: sessionRef }}
              search={{ tab: 'changes', file: path }}
              title={`Changes to ${path}`}
              className="truncate rounded font-mono text-sm/6 [direction:rtl] hover:underline"
            >
              {/* A long path is cut at its start, which says the least. */}
              <bdi>{path}</bdi>
            </Link>
            {isNew && <Badge tone="ok">new</Badge>}
          </li>
        ))}
      </ul>
      {files.length > FOLDED_FILES && (
        <Button
          variant="link"
          size="sm"
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
          className="-mt-1 self-start"
        >
          {unfolded ? 'Fewer files' : `All ${formatCount(files.length)} files`}
        </Button>
      )}
    </Section>
  );
}

/** Where the session stopped, and what it changed. */
export function SessionOverview({ session }: { session: Session }): ReactNode {
  const { data, error, refetch } = useQuery(overviewQuery(session.ref));
  return (
    <>
      <Section label="Where it stopped">
        <ul className="card flex flex-col gap-1.5 px-3 py-2.5">
          <LastActive session={session} />
          {data?.points.map((point) => (
            <PointItem key={`${point.kind} ${point.n} ${point.text}`} point={point} sessionRef={session.ref} />
          ))}
        </ul>
        {!data && <Waiting label="Reading the session" error={error} onRetry={refetch} />}
      </Section>
      {data && data.changedFiles.length > 0 && <ChangedFiles files={data.changedFiles} sessionRef={session.ref} />}
    </>
  );
}
