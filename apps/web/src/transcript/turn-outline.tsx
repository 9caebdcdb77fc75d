import type { Outline } from '@baton/contract';
import { useQuery } from '@tanstack/react-query';
import { ChevronDown, ChevronUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../ui/button.tsx';
import { plural } from '../ui/format.ts';
import { SectionLabel } from '../ui/section.tsx';
import { useShortcut } from '../ui/shortcuts.ts';
import { Waiting } from '../ui/states.tsx';
import { useTranscript } from './context.ts';
import { locate } from './outline.ts';
import { turnsQuery } from './queries.ts';
import { TurnList } from './turn-list.tsx';

interface TurnOutlineProps {
  outline: Outline;
  /** Its keys work while it is closed too. */
  open: boolean;
  beingRead: number | undefined;
  onJump: (n: number) => void;
  onChoose: (n: number) => void;
}

/** The user's turns and the compactions, beside the transcript or, in a narrow window, over it. */
export function TurnOutline({ outline, open, beingRead, onJump, onChoose }: TurnOutlineProps): ReactNode {
  const { data, error, refetch } = useQuery(turnsQuery(useTranscript().reading));
  const turns = data?.turns ?? [];
  const here = beingRead === undefined ? outline.total : locate(outline, beingRead).index;
  const fromHere = ({ n }: { n: number }): number => locate(outline, n).index - here;
  const prompts = turns.filter(({ kind }) => kind === 'user');
  const previous = prompts.findLast((turn) => fromHere(turn) < 0);
  const next = prompts.find((turn) => fromHere(turn) > 0);
  const goBack = (): void => previous && onJump(previous.n);
  const goOn = (): void => next && onJump(next.n);
  useShortcut('k', goBack);
  useShortcut('j', goOn);
  if (!open) return null;

  return (
    <nav
      aria-label="Outline"
      className="flex w-60 shrink-0 flex-col border-r bg-panel max-xl:absolute max-xl:inset-y-0 max-xl:z-20 max-xl:shadow-pop"
    >
      <div className="flex items-center pt-2 pr-2 pb-1 pl-4">
        <SectionLabel className="grow">{data ? plural(prompts.length, 'turn') : 'Turns'}</SectionLabel>
        <IconButton label="Previous turn (K)" icon={ChevronUp} onClick={goBack} />
        <IconButton label="Next turn (J)" icon={ChevronDown} onClick={goOn} />
      </div>
      {data ? (
        <TurnList turns={turns} current={turns.findLastIndex((turn) => fromHere(turn) <= 0)} onChoose={onChoose} />
      ) : (
        <div className="px-4">
          <Waiting error={error} onRetry={refetch} />
        </div>
      )}
    </nav>
  );
}
