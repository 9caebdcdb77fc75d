import type { Draft } from '@baton/contract';
import { useQuery } from '@tanstack/react-query';
import { Link, useParams } from '@tanstack/react-router';
import { FileQuestion, PanelRightOpen } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import { ApiError } from '../api/client.ts';
import { useLiveEvent } from '../api/live.ts';
import { refresh } from '../api/refresh.ts';
import { HandoffSummary } from '../handoffs/handoff-summary.tsx';
import { draftQuery } from '../handoffs/queries.ts';
import { Button, buttonClass } from '../ui/button.tsx';
import { cx } from '../ui/cx.ts';
import { PageTitle } from '../ui/page-title.tsx';
import { Empty, Waiting } from '../ui/states.tsx';
import { Countdown } from './countdown.tsx';
import { DraftColumn } from './draft-column.tsx';
import { RuleDialog } from './rule-dialog.tsx';
import { describeSaving } from './save-trouble.tsx';
import { asChosen, useDraft } from './saving/use-draft.ts';
import { SecretsDialog } from './secrets-dialog.tsx';
import { SentColumn } from './sent-column.tsx';
import { SourceColumn, type Tag } from './source-column.tsx';
import { TargetColumn } from './target/target-column.tsx';
import { useLaunch } from './use-launch.ts';
import { useTerminal } from './use-terminal.ts';

/** Under 1200 px there is room for two columns, and the source takes the target's place while it is wanted. */
const COLUMNS = cx(
  'grid h-full grid-rows-1 grid-cols-[minmax(0,1fr)_334px]',
  'min-[1200px]:grid-cols-[clamp(310px,26vw,660px)_minmax(0,1fr)_clamp(334px,20vw,400px)]',
);

/** Checks the draft again when its source changes, until the checks say that it has moved on. */
function useFollowSource({ id, status, source, checks }: Draft): void {
  useLiveEvent((event) => {
    if (event.kind !== 'sessions' || status !== 'draft' || !source) return;
    if (checks.some(({ code }) => code === 'source-moved-on')) return;
    if (event.refs?.includes(source.ref) ?? true) refresh(draftQuery(id).queryKey);
  });
}

function Review({ fetched }: { fetched: Draft }): ReactNode {
  const [state, queue] = useDraft(fetched);
  const chosen = asChosen(state);
  const editable = chosen.status === 'draft';
  const terminal = useTerminal(chosen.target.terminal);
  const draft = { ...chosen, target: { ...chosen.target, terminal } };
  const launch = useLaunch(queue, terminal);
  const [tag, setTag] = useState<Tag>();
  const [sourceOpen, setSourceOpen] = useState(false);
  const [secretsOpen, setSecretsOpen] = useState(false);
  const [ruleId, setRuleId] = useState<string>();
  useFollowSource(draft);

  // Why a launch failed shows in the column that the source may be covering.
  if (launch.pending && sourceOpen) setSourceOpen(false);

  const closeSource = useCallback(() => setSourceOpen(false), []);
  const addMessage = useCallback((n: number) => queue.edit({ kind: 'add-message', n }), [queue]);
  const onTag = useCallback((clicked: Tag) => {
    setTag({ ...clicked });
    setSourceOpen(true);
  }, []);
  const actions = { onTag, onSecret: () => setSecretsOpen(true), onRule: setRuleId };

  const sourceButton = (
    <Button
      variant="ghost"
      size="sm"
      className="-my-1 -mr-2 min-[1200px]:hidden"
      aria-pressed={sourceOpen}
      onClick={() => setSourceOpen(!sourceOpen)}
    >
      <PanelRightOpen size={14} />
      Source
    </Button>
  );

  return (
    <div className={COLUMNS}>
      <PageTitle title={draft.title} aside={editable && <span role="status">{describeSaving(state)}</span>} />
      <h1 className="sr-only">Handoff: {draft.title}</h1>
      <div className="@container -col-start-3 row-start-1 flex min-h-0 flex-col">
        <div className="contents [--gutter:max(22px,50cqw-480px)]">
          {editable && draft.countdown && <Countdown draft={draft} queue={queue} onElapsed={launch.start} />}
          {editable ? (
            <DraftColumn state={state} queue={queue} actions={actions} aside={sourceButton} />
          ) : (
            <SentColumn state={state} onTag={onTag} aside={sourceButton} />
          )}
        </div>
      </div>
      <div
        className={cx(
          '-col-start-2 row-start-1 flex min-h-0 flex-col border-l bg-panel',
          sourceOpen && 'max-[1200px]:invisible',
        )}
      >
        {editable ? (
          <TargetColumn draft={draft} text={state.text} queue={queue} launch={launch} actions={actions} />
        ) : (
          <div className="overflow-y-auto p-4">
            <HandoffSummary handoff={draft} />
          </div>
        )}
      </div>
      {/* Last in the document, or Tab would walk through every message before it reached the draft. */}
      <div
        className={cx(
          'col-start-2 row-start-1 min-h-0 bg-panel max-[1200px]:border-l min-[1200px]:col-start-1 min-[1200px]:border-r',
          !sourceOpen && 'max-[1200px]:invisible',
        )}
      >
        <SourceColumn
          sourceRef={draft.source?.ref}
          at={draft.at}
          tag={tag}
          onTag={setTag}
          onAdd={editable ? addMessage : undefined}
          onClose={closeSource}
        />
      </div>
      {secretsOpen && <SecretsDialog secrets={draft.secrets} queue={queue} onClose={() => setSecretsOpen(false)} />}
      {ruleId && <RuleDialog itemId={ruleId} queue={queue} onClose={() => setRuleId(undefined)} />}
    </div>
  );
}

export function ReviewScreen(): ReactNode {
  const { id } = useParams({ from: '/handoffs/$id' });
  // The checks look at git and the disk, whose changes are not announced.
  const { data, error, refetch } = useQuery({
    ...draftQuery(id),
    refetchOnMount: 'always',
    refetchOnWindowFocus: 'always',
  });
  const missing = error instanceof ApiError && error.status === 404;
  if (data && !missing) return <Review key={id} fetched={data} />;
  return (
    <div className="grid h-full place-content-center p-6">
      <h1 className="sr-only">Handoff</h1>
      {missing && (
        <Empty title="There is no draft here" icon={FileQuestion}>
          {error.code === 'no_brief' ? error.message : 'It may have been discarded.'}
          <Link to="/handoffs" className={buttonClass()}>
            See all handoffs
          </Link>
        </Empty>
      )}
      {!missing && <Waiting label="Opening the draft" error={error} onRetry={refetch} />}
    </div>
  );
}
