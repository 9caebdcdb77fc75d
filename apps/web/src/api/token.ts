const STORAGE_KEY = 'baton.token';

/** Moves a token from the address to local storage, so that it stays out of the history and of copied links. */
export function adoptToken(): boolean {
  const token = new URLSearchParams(location.hash.slice(1)).get('token');
  if (!token) return false;
  localStorage.setItem(STORAGE_KEY, token);
  history.replaceState(history.state, '', location.pathname + location.search);
  return true;
}

export const storedToken = (): string => localStorage.getItem(STORAGE_KEY) ?? '';
