import type { Draft, TranscriptPreview } from '@baton/contract';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useAgent } from '../../api/queries.ts';
import { draftPartQuery } from '../../handoffs/queries.ts';
import { cx } from '../../ui/cx.ts';
import { plural } from '../../ui/format.ts';
import { Empty, Waiting } from '../../ui/states.tsx';

function describeCut({ shortenedOutputs, droppedOutputs, droppedMessages }: TranscriptPreview['cut']): string {
  const cuts = [
    shortenedOutputs > 0 && `${plural(shortenedOutputs, 'tool output')} shortened`,
    droppedOutputs > 0 && `${plural(droppedOutputs, 'older output')} removed`,
    droppedMessages > 0 && `${plural(droppedMessages, 'older message')} removed`,
  ].filter(Boolean);
  return cuts.length > 0 ? `Cut to fit: ${cuts.join(', ')}.` : 'Nothing was cut.';
}

/** The turns that are written into the new session, as plain text since that is what the next agent gets. */
export function SentTranscript({ draft }: { draft: Draft }): ReactNode {
  const { label } = useAgent(draft.target.agent);
  const { data, error, refetch } = useQuery(draftPartQuery<TranscriptPreview>(draft.id, 'transcript'));
  if (!data) return <Waiting label="Fitting the transcript" error={error} onRetry={refetch} />;
  if (data.turns.length === 0) {
    return <Empty title="No turn fits this budget">Raise the budget, or the brief is sent alone.</Empty>;
  }
  return (
    <>
      <p className="mb-3 rounded-lg bg-panel px-3 py-2">
        <b className="font-semibold">
          {label} gets {plural(data.turns.length, 'turn')} ({plural(data.tokens, 'token')}), then the brief.
        </b>{' '}
        {describeCut(data.cut)}
      </p>
      <ol className="flex flex-col gap-2">
        {data.turns.map(({ role, text }, index) => (
          <li
            key={index}
            className={cx(
              'rounded-lg border px-3 py-2 [contain-intrinsic-size:auto_200px] [content-visibility:auto]',
              role === 'assistant' && 'border-transparent',
            )}
          >
            <p className="font-semibold">{role === 'user' ? 'User' : 'Assistant'}</p>
            <pre className="text-sm whitespace-pre-wrap text-soft wrap-anywhere">{text}</pre>
          </li>
        ))}
      </ol>
    </>
  );
}
