import type { Session, View } from '@baton/contract';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useRouter } from '@tanstack/react-router';
import { MessagesSquare } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { editOpenDraft, useHandOff } from '../api/hand-off.ts';
import { useAgent } from '../api/queries.ts';
import { cx } from '../ui/cx.ts';
import { Empty, Failure, Loading } from '../ui/states.tsx';
import { toast } from '../ui/toast.ts';
import { TranscriptContext } from './context.ts';
import { FindBar } from './find-bar.tsx';
import { type Focus, MessageList } from './message-list.tsx';
import { outlineQuery } from './queries.ts';

interface TranscriptProps {
  session: Session;
  view?: View;
  reveal?: boolean;
  /** Each new object makes it jump. Without one it opens at the end. */
  focus?: Focus;
  /** Words to find at first. */
  query?: string;
  compact?: boolean;
  /** Drawn beside the find field. */
  toolbar?: ReactNode;
  /** By default a message is added to the session's open draft. With null, it cannot be added. */
  onAddToDraft?: ((n: number) => void) | null;
}

function useAddToOpenDraft(ref: string): (n: number) => void {
  const router = useRouter();
  return useMutation({
    async mutationFn(n: number) {
      const { id } = await editOpenDraft(ref, { kind: 'add-message', n });
      const review = (): void => void router.navigate({ to: '/handoffs/$id', params: { id } });
      toast.success(`Message ${n} is in the draft`, { action: { label: 'Review', onClick: review } });
    },
  }).mutate;
}

export function Transcript(props: TranscriptProps): ReactNode {
  const { session, view = 'history', reveal = false, compact = false, query = '' } = props;
  const { ref, cwd } = session;
  const agentLabel = useAgent(session.agent).label;
  const { mutate: startDraft } = useHandOff();
  const addToOpenDraft = useAddToOpenDraft(ref);
  const addToDraft = props.onAddToDraft === undefined ? addToOpenDraft : props.onAddToDraft;
  const scope = useMemo(() => {
    const handOff = (at: number): void => startDraft({ session: ref, at });
    return { reading: { ref, view, reveal }, agentLabel, cwd, compact, handOff, addToDraft };
  }, [ref, view, reveal, agentLabel, cwd, compact, startDraft, addToDraft]);

  const outline = useQuery(outlineQuery(scope.reading));
  const [words, setWords] = useState(query);
  const [focus, setFocus] = useState(props.focus);
  useEffect(() => setFocus(props.focus), [props.focus]);

  function messages(): ReactNode {
    if (outline.data?.total === 0) return <Empty title="No messages yet" icon={MessagesSquare} />;
    if (outline.data) return <MessageList key={`${ref} ${view}`} outline={outline.data} focus={focus} words={words} />;
    if (!outline.error) return <Loading label="Reading the session" />;
    return (
      <div className="p-4">
        <Failure error={outline.error} onRetry={outline.refetch} />
      </div>
    );
  }

  return (
    <TranscriptContext value={scope}>
      <div className="flex h-full min-h-0 flex-1 flex-col">
        <div className={cx(compact ? 'px-4' : 'border-b px-6 py-2.5')}>
          <div className="mx-auto flex max-w-4xl items-center gap-2">
            <FindBar words={words} onWords={setWords} current={focus?.n} onJump={(n) => setFocus({ n })} />
            {props.toolbar}
          </div>
        </div>
        {messages()}
      </div>
    </TranscriptContext>
  );
}
