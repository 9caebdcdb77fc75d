import type { ReactNode } from 'react';
import { SentBrief } from '../handoffs/brief.tsx';
import { Button } from '../ui/button.tsx';
import { copyText } from '../ui/toast.ts';
import { Banner } from './banner.tsx';
import type { DraftState } from './saving/save-queue.ts';
import type { Tag } from './source-column.tsx';

interface SentColumnProps {
  state: DraftState;
  onTag: (tag: Tag) => void;
  aside: ReactNode;
}

export function SentColumn({ state: { draft, text, goal }, onTag, aside }: SentColumnProps): ReactNode {
  const unsent = [goal !== draft.goal && goal, text !== draft.brief && text].filter(Boolean).join('\n\n');
  return (
    <>
      {unsent && (
        <Banner
          tone="warn"
          buttons={
            <Button size="sm" onClick={() => copyText(unsent)}>
              Copy my text
            </Button>
          }
        >
          This handoff was launched before your last edit was saved, so that edit was not sent.
        </Banner>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div tabIndex={0} className="overflow-y-auto px-(--gutter) py-4 -outline-offset-2">
        <SentBrief draft={draft} onTag={onTag} aside={aside} />
      </div>
    </>
  );
}
