import type { HandoffRow } from '@baton/store';

/** How a note begins when the writer that was asked for is not the one that wrote. */
export const FALLBACK = 'Fell back to';

export const fallbackWarning = ({ writerNote }: Pick<HandoffRow, 'writerNote'>): string | undefined =>
  writerNote?.startsWith(FALLBACK) ? writerNote : undefined;
