import type { Settings } from '@baton/contract';
import { type UseMutationResult, useMutation, useQueryClient } from '@tanstack/react-query';
import { api } from '../api/client.ts';
import { machineQuery, modelQuery, settingsQuery } from '../api/queries.ts';
import { toast } from '../ui/toast.ts';

export function useSaveSettings(): UseMutationResult<Settings, Error, Partial<Settings>> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (change) => api.patch<Settings>('/settings', change),
    onSuccess: async (settings) => {
      queryClient.setQueryData(settingsQuery.queryKey, settings);
      toast.success('Saved', { id: 'settings' });
      await Promise.all([queryClient.invalidateQueries(modelQuery), queryClient.invalidateQueries(machineQuery)]);
    },
  });
}
