import type { Session, View } from '@baton/contract';
import { findPattern } from '@baton/contract/find';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useRouter } from '@tanstack/react-router';
import { ListTree, MessagesSquare } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { editOpenDraft, useHandOff } from '../api/hand-off.ts';
import { useAgent } from '../api/queries.ts';
import { IconButton } from '../ui/button.tsx';
import { cx } from '../ui/cx.ts';
import { Empty, Failure, Loading } from '../ui/states.tsx';
import { toast } from '../ui/toast.ts';
import { useDebounced } from '../ui/use-debounced.ts';
import { TranscriptContext } from './context.ts';
import { FindBar, MESSAGE_NUMBER } from './find-bar.tsx';
import { MessageList } from './message-list.tsx';
import { locate } from './outline.ts';
import { outlineQuery } from './queries.ts';
import { TurnOutline } from './turn-outline.tsx';
import { type Focus, usePosition } from './use-position.ts';

const TYPING_PAUSE_MS = 150;

/** Tailwind's `xl`, below which the outline lies over the messages. */
const WIDE = matchMedia('(width >= 80rem)');
const hasRoomForOutline = (): boolean => WIDE.matches;

interface TranscriptProps {
  session: Session;
  view?: View;
  reveal?: boolean;
  /** Each new object makes it jump. Without one it opens at the end. */
  focus?: Focus;
  compact?: boolean;
  /** It draws nothing, but remembers its place. */
  hidden?: boolean;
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
  const { session, view = 'history', reveal = false, compact = false, hidden = false, focus } = props;
  const { ref, cwd } = session;
  const { selected, place, setPlace, jump, beingRead, setBeingRead } = usePosition(focus, hidden ? undefined : view);
  const [outlineOpen, setOutlineOpen] = useState(hasRoomForOutline);
  useEffect(() => {
    const follow = (): void => setOutlineOpen(hasRoomForOutline);
    WIDE.addEventListener('change', follow);
    return () => WIDE.removeEventListener('change', follow);
  }, []);

  const [words, setWords] = useState('');
  const q = useDebounced(words.trim(), TYPING_PAUSE_MS);
  const marks = focus?.marks;
  useEffect(() => {
    if (focus?.marks) setWords('');
  }, [focus]);
  const sought = useMemo(() => {
    if (q) return MESSAGE_NUMBER.test(q) ? undefined : findPattern(q);
    return findPattern(...(marks?.split(' ') ?? []));
  }, [q, marks]);

  const agentLabel = useAgent(session.agent).label;
  const { mutate: startDraft } = useHandOff();
  const addToOpenDraft = useAddToOpenDraft(ref);
  const addToDraft = props.onAddToDraft === undefined ? addToOpenDraft : props.onAddToDraft;
  const scope = useMemo(() => {
    const handOff = (at: number): void => startDraft({ session: ref, at });
    return { reading: { ref, view, reveal }, agentLabel, cwd, compact, sought, handOff, addToDraft };
  }, [ref, view, reveal, agentLabel, cwd, compact, sought, startDraft, addToDraft]);

  const { data: outline, error, refetch } = useQuery(outlineQuery(scope.reading));
  const missing = outline && place.kind === 'message' && !locate(outline, place.n).exact ? place.n : undefined;
  useEffect(() => {
    if (missing) toast(`Message ${missing} is not in this view. This is the nearest one.`, { id: 'nearest' });
  }, [missing]);

  function chooseTurn(n: number): void {
    jump(n);
    setOutlineOpen(hasRoomForOutline);
  }

  function messages(): ReactNode {
    if (!outline && !error) return <Loading label="Reading the session" />;
    if (!outline) return <div className="p-4">{error && <Failure error={error} onRetry={refetch} />}</div>;
    if (outline.total === 0) return <Empty title="No messages yet" icon={MessagesSquare} />;
    return (
      <div key={`${ref} ${view}`} className="relative flex min-h-0 flex-1">
        {!compact && (
          <TurnOutline outline={outline} open={outlineOpen} beingRead={beingRead} onJump={jump} onChoose={chooseTurn} />
        )}
        <MessageList outline={outline} place={place} onPlace={setPlace} selected={selected} onRead={setBeingRead} />
      </div>
    );
  }

  if (hidden) return null;
  return (
    <TranscriptContext value={scope}>
      <div className="flex h-full min-h-0 flex-1 flex-col">
        <div className={cx('flex items-center gap-2', compact ? 'px-4' : 'border-b px-5 py-2.5')}>
          {!compact && (
            <IconButton
              label="Outline"
              icon={ListTree}
              variant="secondary"
              size="md"
              aria-expanded={outlineOpen}
              onClick={() => setOutlineOpen(!outlineOpen)}
              className="size-8! aria-expanded:bg-selected"
            />
          )}
          <FindBar words={words} onWords={setWords} q={q} outline={outline} current={selected} onJump={jump} />
          {props.toolbar}
        </div>
        {messages()}
      </div>
    </TranscriptContext>
  );
}
