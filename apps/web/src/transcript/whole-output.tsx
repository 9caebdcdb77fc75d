import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { Button } from '../ui/button.tsx';
import { Dialog, DialogActions } from '../ui/dialog.tsx';
import { copyText } from '../ui/toast.ts';

/** A line, or as much of a huge one as can be laid out within a frame. */
const LINE = /[^\n]{1,10000}\n?|\n/gu;
const ESTIMATED_LINE_PX = 18;

interface WholeOutputProps {
  n: number;
  output: string;
  /** Why it is not whole. */
  missing: string | undefined;
  /** It opens at the first line that holds these words. */
  sought: RegExp | undefined;
  onClose: () => void;
}

export function WholeOutput({ n, output, missing, sought, onClose }: WholeOutputProps): ReactNode {
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const lines = useMemo(() => output.match(LINE) ?? [], [output]);
  const list = useVirtualizer({
    count: lines.length,
    getScrollElement: () => scroller,
    estimateSize: () => ESTIMATED_LINE_PX,
    overscan: 10,
  });
  const found = useMemo(() => (sought ? lines.findIndex((line) => line.search(sought) !== -1) : -1), [lines, sought]);
  useEffect(() => {
    if (scroller && found !== -1) list.scrollToIndex(found, { align: 'center' });
  }, [list, scroller, found]);
  return (
    <Dialog wide title={`Output of message ${n}`} onClose={onClose}>
      {missing && <p className="mb-2 rounded-lg bg-warn-wash px-3 py-2 text-sm text-warn">{missing}</p>}
      <section
        ref={setScroller}
        aria-label="Output"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        className="max-h-[52vh] overflow-y-auto rounded-md border bg-panel px-3 py-2 font-mono text-sm"
      >
        {output === '' && !missing && 'The session holds no output for this call.'}
        <div className="relative whitespace-pre-wrap wrap-anywhere" style={{ height: list.getTotalSize() }}>
          {list.getVirtualItems().map(({ index, start }) => (
            <div
              key={index}
              data-index={index}
              ref={list.measureElement}
              className="absolute w-full"
              style={{ top: start }}
            >
              {lines[index]}
            </div>
          ))}
        </div>
      </section>
      <DialogActions>
        <Button onClick={() => copyText(output)}>Copy</Button>
      </DialogActions>
    </Dialog>
  );
}
