import type { Settings } from '@baton/contract';
import { type UseMutationResult, useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '../api/client.ts';
import { indexQuery, machineQuery, modelQuery, settingsQuery } from '../api/queries.ts';
import { toast } from '../ui/toast.ts';

/** Mutations in this scope run in turn, so each sees what the one before it saved. */
export const SETTINGS_SCOPE = { id: 'settings' };

/** A list is saved whole, so a change to one is a function, which is given what is saved when its turn comes. */
type Change = Partial<Settings> | ((saved: Settings) => Partial<Settings>);

const withChange = (settings: Settings, change: Change): Settings => ({
  ...settings,
  ...(typeof change === 'function' ? change(settings) : change),
});

interface SaveOptions {
  /** The caller shows a refusal beside its field. */
  showsError?: boolean;
  /** Whether what was saved is ready for use. Until then, "Saved" would mislead. */
  isComplete?: (settings: Settings) => boolean;
}

export function useSaveSettings(options: SaveOptions = {}): UseMutationResult<Settings, Error, Change> {
  const { showsError, isComplete = () => true } = options;
  const queryClient = useQueryClient();
  return useMutation({
    scope: SETTINGS_SCOPE,
    meta: { showsError },
    mutationFn: async (change) =>
      api.patch<Settings>('/settings', typeof change === 'function' ? change(await api.get('/settings')) : change),
    onSuccess: async (settings) => {
      queryClient.setQueryData(settingsQuery.queryKey, settings);
      await Promise.all(
        [modelQuery, machineQuery, indexQuery].map(({ queryKey }) => queryClient.invalidateQueries({ queryKey })),
      );
    },
    onSettled: (settings) => {
      if (settings && isComplete(settings)) toast.success('Saved', SETTINGS_SCOPE);
      else toast.dismiss(SETTINGS_SCOPE.id);
    },
  });
}

/**
 * The settings with the choices that are still being saved, so that a control answers in the same click and the next
 * click builds on it. The mutation's own state would come a moment later, after React has put the control back.
 * A choice is still applied for a moment after it is saved, so making it twice must equal making it once.
 */
export function useChoices(saved: Settings, options?: SaveOptions): [Settings, (change: Change) => void] {
  const save = useSaveSettings(options);
  const [waiting, setWaiting] = useState<Change[]>([]);
  function choose(change: Change): void {
    const settle = (): void => setWaiting((all) => all.filter((other) => other !== change));
    setWaiting((all) => [...all, change]);
    save.mutateAsync(change).then(settle, settle);
  }
  return [waiting.reduce(withChange, saved), choose];
}
