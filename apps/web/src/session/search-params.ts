export interface SessionSearch {
  /** The message to show. */
  at?: number;
  view?: 'live';
}

export function parseSessionSearch(raw: Record<string, unknown>): SessionSearch {
  const at = Number(raw.at);
  return { at: Number.isInteger(at) && at > 0 ? at : undefined, view: raw.view === 'live' ? 'live' : undefined };
}
