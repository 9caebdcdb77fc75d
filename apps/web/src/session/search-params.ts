export interface SessionSearch {
  /** The message to show. */
  at?: number;
  /** Words to highlight in it, separated by spaces. */
  mark?: string;
  view?: 'live';
  tab?: 'changes';
  /** The changed file to show. */
  file?: string;
}

const textOf = (value: unknown): string | undefined => (typeof value === 'string' && value) || undefined;

export function parseSessionSearch(raw: Record<string, unknown>): SessionSearch {
  const at = Number(raw.at);
  return {
    at: Number.isInteger(at) && at > 0 ? at : undefined,
    mark: textOf(raw.mark),
    view: raw.view === 'live' ? 'live' : undefined,
    tab: raw.tab === 'changes' ? 'changes' : undefined,
    file: textOf(raw.file),
  };
}
