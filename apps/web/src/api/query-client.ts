import { MutationCache, QueryClient } from '@tanstack/react-query';
import { toastError } from '../ui/toast.ts';

export const queryClient = new QueryClient({
  // The server is on this machine, whatever the state of the network, and it says when something has changed.
  defaultOptions: {
    queries: { staleTime: Number.POSITIVE_INFINITY, retry: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
  mutationCache: new MutationCache({
    onError: (error, _variables, _context, mutation) => {
      if (!mutation.options.onError && !mutation.meta?.showsError) toastError(error);
    },
  }),
});
