import { useNavigate, useRouter } from '@tanstack/react-router';
import { useCallback } from 'react';
import type { ChangeSearch, SessionsSearch } from './search-params.ts';

declare module '@tanstack/react-router' {
  interface HistoryState {
    /** The field whose typing made this entry. */
    typed?: string;
  }
}

const TYPED_PARAMS = ['q', 'file', 'cwd', 'since', 'until'];

/**
 * `narrow` changes what is listed, and Back undoes it: a click at a time, or all that was typed into one field.
 * `show` changes only the preview, and leaves no step behind.
 */
export function useChangeSearch(): { narrow: ChangeSearch; show: ChangeSearch } {
  const router = useRouter();
  const navigate = useNavigate({ from: '/' });
  const go = useCallback(
    (values: SessionsSearch, replace: boolean, typed?: string) =>
      navigate({ search: (old: SessionsSearch) => ({ ...old, ...values }), replace, state: { typed } }),
    [navigate],
  );

  function narrow(values: SessionsSearch): void {
    const [[name = '', value] = [], ...others] = Object.entries(values);
    const typed = others.length === 0 && value && TYPED_PARAMS.includes(name) ? name : undefined;
    // A branch is chosen among those of a project.
    const branch = 'project' in values && { branch: undefined };
    const continues = typed !== undefined && router.latestLocation.state.typed === typed;
    go({ ...branch, ...values, selected: undefined }, continues, typed);
  }

  return { narrow, show: useCallback((values) => go(values, true), [go]) };
}
