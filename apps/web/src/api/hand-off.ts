import type { Draft, NewDraft } from '@baton/contract';
import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { useRouter } from '@tanstack/react-router';
import { cancellable } from '../ui/toast.ts';
import { api } from './client.ts';

type Source = Pick<NewDraft, 'session' | 'at'>;

/** The session's open draft, or a new one if it has none. */
export const openDraft = (source: Source, signal?: AbortSignal): Promise<Draft> =>
  api.post('/handoffs', { ...source, reuse: true }, signal);

/** Opens the review of a session's draft. A large session that is not indexed yet takes a while. */
export function useHandOff(): UseMutationResult<Draft | undefined, Error, Source> {
  const router = useRouter();
  return useMutation({
    mutationFn: (source) => cancellable('Reading the session for its draft…', (signal) => openDraft(source, signal)),
    onSuccess: (draft) => draft && router.navigate({ href: `/handoffs/${draft.id}` }),
  });
}
