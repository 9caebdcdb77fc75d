import type { SessionDetail } from '@baton/contract';
import { useQuery } from '@tanstack/react-query';
import { Link, useLocation, useNavigate, useParams, useSearch } from '@tanstack/react-router';
import { CircleAlert, Eye, EyeOff, SearchX } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { isUnknownSession } from '../api/client.ts';
import { sessionQuery } from '../api/queries.ts';
import { ChangesTab } from '../changes/changes-tab.tsx';
import { Transcript } from '../transcript/transcript.tsx';
import { Button, buttonClass, IconButton } from '../ui/button.tsx';
import { plural } from '../ui/format.ts';
import { InlineCode } from '../ui/inline-code.tsx';
import { PageTitle, useDocumentTitle } from '../ui/page-title.tsx';
import { Segmented } from '../ui/segmented.tsx';
import { SessionBadges } from '../ui/session-badges.tsx';
import { Empty, Loading } from '../ui/states.tsx';
import { GoButton } from './go-button.tsx';
import { HandOffButton } from './hand-off-button.tsx';
import { ResumeButton } from './resume-button.tsx';
import { parseSessionSearch } from './search-params.ts';
import { SessionFacts } from './session-facts.tsx';
import { SessionMenu } from './session-menu.tsx';
import { SessionPanel } from './session-panel.tsx';
import { SessionTabs } from './session-tabs.tsx';

const VIEWS = [
  { value: 'history', label: 'History' },
  { value: 'live', label: 'Live context' },
] as const;

function SessionView({ detail }: { detail: SessionDetail }): ReactNode {
  const { session, compactions } = detail;
  const navigate = useNavigate({ from: '/sessions/$ref' });
  const { tab, file, view = 'history' } = useSearch({ from: '/sessions/$ref' });
  const [reveal, setReveal] = useState(false);
  const location = useLocation();
  // Following the same tag again is a new visit to the same address, and must scroll back to the message.
  const focus = useMemo(() => {
    const { at, mark } = parseSessionSearch({ ...location.search });
    return at === undefined ? undefined : { n: at, marks: mark };
  }, [location]);

  const toolbar = (
    <>
      <Segmented
        label="View"
        value={view}
        options={VIEWS}
        onChange={(chosen) => navigate({ search: { view: chosen === 'live' ? chosen : undefined }, replace: true })}
        className="text-sm"
      />
      <IconButton
        label={reveal ? 'Mask secrets' : 'Reveal secrets'}
        icon={reveal ? EyeOff : Eye}
        variant={reveal ? 'danger' : 'secondary'}
        size="md"
        onClick={() => setReveal(!reveal)}
        className="size-8!"
      />
    </>
  );

  return (
    <div className="flex h-full flex-col">
      <PageTitle title={session.title} />
      <div className="flex items-center gap-2 px-5 pt-3 pb-1">
        <div className="min-w-0 grow pr-4">
          <div className="flex items-center gap-2">
            <h1 className="truncate text-xl font-bold tracking-[-0.01em]">{session.title}</h1>
            <SessionBadges session={session} />
          </div>
          <SessionFacts
            session={session}
            more={[compactions > 0 ? plural(compactions, 'compaction') : null, session.model]}
          />
        </div>
        <HandOffButton session={session} />
        <GoButton session={session} />
        <ResumeButton session={session} />
        <SessionMenu session={session} onForgotten={() => navigate({ to: '/' })} />
      </div>
      <SessionTabs current={tab} />
      {tab === 'changes' && <ChangesTab sessionRef={session.ref} path={file} />}
      <div hidden={tab === 'changes'} className="flex min-h-0 grow">
        <div className="flex min-w-0 grow basis-0 flex-col">
          <Transcript
            session={session}
            view={view}
            focus={focus}
            reveal={reveal}
            toolbar={toolbar}
            hidden={tab === 'changes'}
          />
        </div>
        <aside aria-label="About this session" className="side-panel">
          {!tab && <SessionPanel detail={detail} />}
        </aside>
      </div>
    </div>
  );
}

function UnknownSession(): ReactNode {
  useDocumentTitle('No such session');
  return (
    <Empty title="Baton has no such session" icon={SearchX}>
      <p>It was forgotten, or this link is from another machine.</p>
      <Link to="/" className={buttonClass()}>
        Go to Sessions
      </Link>
    </Empty>
  );
}

export function SessionScreen(): ReactNode {
  const { ref } = useParams({ from: '/sessions/$ref' });
  const { data, error, refetch } = useQuery(sessionQuery(ref));
  if (data) return <SessionView key={data.session.ref} detail={data} />;
  if (!error) return <Loading />;
  if (isUnknownSession(error)) return <UnknownSession />;
  return (
    <Empty title="This session could not be opened" icon={CircleAlert}>
      <p role="alert">
        <InlineCode text={error.message} />
      </p>
      <div className="flex gap-2 text-ink">
        <Button onClick={() => refetch()}>Try again</Button>
        <Link to="/" className={buttonClass()}>
          Go to Sessions
        </Link>
      </div>
    </Empty>
  );
}
