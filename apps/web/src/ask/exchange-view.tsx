import type { Answer } from '@baton/contract';
import { useMutation } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { editOpenDraft } from '../api/hand-off.ts';
import { Button } from '../ui/button.tsx';
import { InlineCode } from '../ui/inline-code.tsx';
import { Markdown } from '../ui/markdown.tsx';
import { SourceTag } from '../ui/source-tag.tsx';
import { Failure, Spinner } from '../ui/states.tsx';
import type { Exchange } from './threads.ts';

function AddToHandoff({ session, label, note }: { session: string; label: string; note: string }): ReactNode {
  const add = useMutation({ mutationFn: () => editOpenDraft(session, { kind: 'add-note', text: note }) });
  if (add.data) {
    return (
      <Link to="/handoffs/$id" params={{ id: add.data.id }} className="link">
        Added. Review the draft
      </Link>
    );
  }
  return (
    <Button variant="link" busy={add.isPending} onClick={() => add.mutate()} className="min-w-0">
      <span className="truncate">{label}</span>
    </Button>
  );
}

interface AnswerViewProps {
  question: string;
  answer: Answer;
  sessionRef: string | undefined;
}

function AnswerView({ question, answer, sessionRef }: AnswerViewProps): ReactNode {
  const { citations, model, found, warnings } = answer;
  const titles = new Map(citations.map(({ ref, title }) => [ref, title]));
  const otherSessions = [...titles].filter(([ref]) => ref !== sessionRef);
  // An answer about all sessions goes to the draft of the one that it cites first.
  const target = sessionRef ?? citations[0]?.ref;

  const renderTag = ({ ref = sessionRef, n }: { ref?: string; n: number }): ReactNode => {
    const cited = citations.find((citation) => citation.ref === ref && citation.n === n);
    if (!cited) return `[m${n}]`;
    return (
      <SourceTag
        n={n}
        sessionRef={ref}
        mark={cited.words.join(' ')}
        label={ref === sessionRef ? undefined : `${ref}:m${n}`}
        title={`Message ${n} of “${titles.get(ref ?? '')}”`}
      />
    );
  };

  return (
    <>
      {otherSessions.length > 0 && (
        <ul aria-label="Cited sessions" className="text-sm text-muted">
          {otherSessions.map(([ref, title]) => (
            <li key={ref} className="truncate leading-6">
              <Link to="/sessions/$ref" params={{ ref }} className="hover:underline">
                <code className="text-xs">{ref}</code> {title}
              </Link>
            </li>
          ))}
        </ul>
      )}
      <Markdown text={answer.answer} renderTag={renderTag} className={found ? undefined : 'text-muted'} />
      {warnings.map((warning) => (
        <p key={warning} className="text-sm text-warn">
          <InlineCode text={warning} />
        </p>
      ))}
      {found && target && (
        <div className="sticky bottom-0 -my-1 flex justify-between gap-3 bg-raised py-1 text-sm">
          <AddToHandoff
            session={target}
            label={sessionRef ? 'Add to the handoff' : `Add to the handoff of “${titles.get(target)}”`}
            note={`${question}\n${answer.answer}`}
          />
          <span className="shrink-0 text-muted">{model ?? 'Best passages'}</span>
        </div>
      )}
    </>
  );
}

interface ExchangeViewProps {
  exchange: Exchange;
  sessionRef: string | undefined;
  onRetry: () => void;
}

export function ExchangeView({ exchange: { question, reply }, sessionRef, onRetry }: ExchangeViewProps): ReactNode {
  return (
    <article
      aria-label={question.question}
      aria-busy={reply.kind === 'streaming'}
      className="flex flex-col gap-1.5 px-3 py-2.5"
    >
      <h3 className="font-semibold wrap-anywhere">{question.question}</h3>
      {reply.kind === 'streaming' && (
        <>
          {reply.text && <Markdown text={reply.text} renderTag={({ n }) => <SourceTag n={n} />} />}
          <div className="flex items-center gap-2 text-sm text-muted">
            <Spinner />
            {reply.text ? 'Answering…' : 'Looking for the answer…'}
            <Button variant="link" onClick={reply.cancel}>
              Cancel
            </Button>
          </div>
        </>
      )}
      {reply.kind === 'answered' && (
        <AnswerView question={question.question} answer={reply.answer} sessionRef={sessionRef} />
      )}
      {reply.kind === 'cancelled' && <p className="text-muted">Cancelled.</p>}
      {reply.kind === 'failed' && <Failure error={reply.error} onRetry={onRetry} />}
    </article>
  );
}
