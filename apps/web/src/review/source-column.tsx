import type { SessionDetail } from '@baton/contract';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { ArrowLeft, X } from 'lucide-react';
import { memo, type ReactNode, useMemo } from 'react';
import { sessionQuery } from '../api/queries.ts';
import { Transcript } from '../transcript/transcript.tsx';
import { AgentName } from '../ui/agent-mark.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { formatTokens, plural } from '../ui/format.ts';
import { SectionLabel } from '../ui/section.tsx';
import { StateBadge } from '../ui/session-badges.tsx';
import { Empty, Waiting } from '../ui/states.tsx';

/** A source tag. It has a `ref` when the message is in an earlier session. */
export interface Tag {
  ref: string | undefined;
  n: number;
}

const TIMES = ['', 'once', 'twice'];

function About({ detail: { session, compactions } }: { detail: SessionDetail }): ReactNode {
  const facts = [
    plural(session.messageCount, 'message'),
    compactions > 0 && `compacted ${TIMES[compactions] ?? `${compactions} times`}`,
    session.contextTokens && `${formatTokens(session.contextTokens)} tokens live`,
  ];
  return (
    <div className="px-4 pb-2.5">
      <div className="flex items-center gap-2">
        <Link
          to="/sessions/$ref"
          params={{ ref: session.ref }}
          title={`Open “${session.title}”`}
          className="rounded font-semibold hover:underline"
        >
          <AgentName agent={session.agent} />
        </Link>
        <span className="grow truncate text-muted">
          {[session.project, session.branch].filter(Boolean).join(' · ')}
        </span>
        <StateBadge state={session.state} />
      </div>
      <p className="truncate text-sm text-muted">{facts.filter(Boolean).join(' · ')}</p>
    </div>
  );
}

interface SourceColumnProps {
  sourceRef: string | undefined;
  /** The last message that the draft uses. */
  at: number | null;
  tag: Tag | undefined;
  onTag: (tag: undefined) => void;
  onAdd: ((n: number) => void) | undefined;
  onClose: () => void;
}

export const SourceColumn = memo(function SourceColumn({
  sourceRef,
  at,
  tag,
  onTag,
  onAdd,
  onClose,
}: SourceColumnProps): ReactNode {
  const ref = tag?.ref ?? sourceRef;
  const earlier = ref !== sourceRef;
  const { data, error, refetch } = useQuery({ ...sessionQuery(ref ?? ''), enabled: ref !== undefined });
  const focus = useMemo(() => tag ?? (at === null ? undefined : { n: at }), [tag, at]);

  function content(): ReactNode {
    if (!ref) return <Empty title="The source is gone">Baton no longer has this session.</Empty>;
    if (!data)
      return (
        <div className="px-4">
          <Waiting error={error} onRetry={refetch} />
        </div>
      );
    return (
      <>
        <About detail={data} />
        <Transcript key={ref} compact session={data.session} focus={focus} onAddToDraft={(!earlier && onAdd) || null} />
      </>
    );
  }

  return (
    <section aria-label="Source" className="flex h-full flex-col">
      <div className="flex h-10 shrink-0 items-center gap-2 px-4 pt-2">
        <SectionLabel className="grow">
          {earlier ? 'Another session' : 'Source'}
          {!earlier && at !== null && `, up to message ${at}`}
        </SectionLabel>
        {earlier && (
          <Button variant="link" size="sm" onClick={() => onTag(undefined)}>
            <ArrowLeft size={13} />
            Back to the source
          </Button>
        )}
        <IconButton label="Close the source" icon={X} onClick={onClose} className="min-[1200px]:hidden" />
      </div>
      {content()}
    </section>
  );
});
