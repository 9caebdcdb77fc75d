import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { toastError } from '../ui/toast.ts';
import { isUnknownSession } from './client.ts';

export const queryClient = new QueryClient({
  // The server is on this machine, whatever the state of the network, and it says when something has changed.
  defaultOptions: {
    queries: { staleTime: Number.POSITIVE_INFINITY, retry: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
  queryCache: new QueryCache({
    // A failed refresh keeps the last answer on the screen, which is wrong once its session is forgotten.
    onError: (error, query) => {
      if (isUnknownSession(error)) query.setState({ data: undefined });
    },
  }),
  mutationCache: new MutationCache({
    onError: (error, _variables, _context, mutation) => {
      if (!mutation.options.onError && !mutation.meta?.showsError) toastError(error);
    },
  }),
});
