import type { HandoffRow } from '@baton/store';

/** Why the writer that was asked for is not the one that wrote, if it is not. */
export const fallbackWarning = ({ writerNote, writerFellBack }: HandoffRow): string | undefined =>
  (writerFellBack && writerNote) || undefined;

/** `author` names whose text stands. `failures` say why those before it wrote none. */
export function noteOn(author: string, failures: string[]): Pick<HandoffRow, 'writerNote' | 'writerFellBack'> {
  const writerFellBack = failures.length > 0;
  const lead = `${writerFellBack ? 'Fell back to' : 'Written by'} ${author}.`;
  return { writerNote: [lead, ...failures].join(' '), writerFellBack };
}
