import type { Draft, Launched } from '@baton/contract';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { api, hasCode, offlineError } from '../api/client.ts';
import { queryClient } from '../api/query-client.ts';
import { showTerminal } from '../dock/dock-store.ts';
import { handoffPath } from '../handoffs/queries.ts';
import { cancellable, toast } from '../ui/toast.ts';
import type { SaveQueue } from './saving/save-queue.ts';
import { asChosen } from './saving/use-draft.ts';

const CHANGED_UNSEEN = 'The draft changed just now. Look it over, then try again.';

/** The draft exactly as the page shows it, once the server has it too. */
export async function savedDraft(queue: SaveQueue): Promise<Draft> {
  const draft = await queue.flush();
  if (draft) return draft;
  const { trouble } = queue.state();
  switch (trouble?.kind) {
    case 'unreachable':
      throw offlineError();
    case 'refused':
      throw new Error(trouble.message);
    case 'conflict':
      throw new Error('This draft was also changed elsewhere. Choose which text to keep first.');
    case undefined:
      throw new Error(CHANGED_UNSEEN);
  }
}

const launch = (id: string, version: number, signal: AbortSignal): Promise<Launched> =>
  api.post<Launched>(`${handoffPath(id)}/launch`, { version }, signal).catch((failure) => {
    throw hasCode(failure, 'stale_version') ? new Error(CHANGED_UNSEEN) : failure;
  });

export interface Launch {
  start(): void;
  pending: boolean;
  error: Error | null;
}

export function useLaunch(queue: SaveQueue, terminal: string): Launch {
  const [failed, setFailed] = useState<{ error: Error; version: number }>();
  const { mutate, isPending } = useMutation({
    async mutationFn() {
      if (asChosen(queue.state()).target.terminal !== terminal) queue.edit({ kind: 'target', terminal });
      const { id, version, target } = await savedDraft(queue);
      const launched = await cancellable('Preparing the launch…', (signal) => launch(id, version, signal));
      if (launched?.terminalId && !target.background) showTerminal(launched.terminalId);
      for (const warning of launched?.warnings ?? []) toast.warning(warning);
    },
    onMutate: () => setFailed(undefined),
    onError: (error) => setFailed({ error, version: queue.state().draft.version }),
    onSettled: () => queryClient.invalidateQueries({ queryKey: ['handoffs'] }),
  });
  // The next edit is most likely the remedy.
  const error = failed?.version === queue.state().draft.version ? failed.error : null;
  return { start: () => isPending || mutate(), pending: isPending, error };
}
