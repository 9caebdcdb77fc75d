import type { Draft, NewDraft } from '@baton/contract';
import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { useRouter } from '@tanstack/react-router';
import { api } from './client.ts';

type Source = Pick<NewDraft, 'session' | 'at'>;

/** The session's open draft, or a new one if it has none. */
export const openDraft = (source: Source): Promise<Draft> => api.post('/handoffs', { ...source, reuse: true });

/** Opens the review of a session's draft. */
export function useHandOff(): UseMutationResult<Draft, Error, Source> {
  const router = useRouter();
  return useMutation({ mutationFn: openDraft, onSuccess: ({ id }) => router.navigate({ href: `/handoffs/${id}` }) });
}
