import type { Session } from '@baton/contract';
import { useQuery } from '@tanstack/react-query';
import { sessionQuery } from '../api/queries.ts';
import { parseReference } from './reference.ts';

export interface Referenced {
  session: Session;
  /** The message, if the reference names one. */
  n: number | undefined;
}

/** The session that a pasted reference, id or source tag names. Most texts name none. */
export function useReference(text: string): { referenced: Referenced | undefined; looking: boolean } {
  const reference = parseReference(text);
  const { data, isLoading } = useQuery({ ...sessionQuery(reference?.name ?? ''), enabled: reference !== undefined });
  if (!data || !reference) return { referenced: undefined, looking: isLoading };
  return { referenced: { session: data.session, n: reference.n }, looking: false };
}
