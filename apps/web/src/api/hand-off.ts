import type { Draft, DraftEdit, DraftSave, NewDraft } from '@baton/contract';
import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { useRouter } from '@tanstack/react-router';
import { cancellable } from '../ui/toast.ts';
import { api } from './client.ts';

type Source = Pick<NewDraft, 'session' | 'others' | 'at'>;

/** The session's open draft, or a new one if it has none. */
const openDraft = (source: Source, signal?: AbortSignal): Promise<Draft> =>
  api.post('/handoffs', { ...source, reuse: true }, signal);

export async function editOpenDraft(session: string, edit: DraftEdit): Promise<Draft> {
  const { id, version } = await openDraft({ session });
  return api.patch(`/handoffs/${id}`, { version, edit } satisfies DraftSave);
}

/** Opens the review of a session's draft. A large session that is not indexed yet takes a while. */
export function useHandOff(): UseMutationResult<Draft | undefined, Error, Source> {
  const router = useRouter();
  return useMutation({
    mutationFn: (source) => cancellable('Reading the session for its draft…', (signal) => openDraft(source, signal)),
    onSuccess: (draft) => draft && router.navigate({ href: `/handoffs/${draft.id}` }),
  });
}
