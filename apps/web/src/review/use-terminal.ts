import { useQuery } from '@tanstack/react-query';
import { settingsQuery, useMachine } from '../api/queries.ts';

/** The terminal that a command was typed in. A draft from the command line names it, and a page has none. */
const HERE = 'here';

/** The terminal that this page launches a draft in: the draft's own, or else the one from Settings. */
export function useTerminal(wanted: string): string {
  const { terminals } = useMachine();
  const usual = useQuery(settingsQuery).data?.terminal;
  if (wanted !== HERE) return wanted;
  return (terminals.find(({ name }) => name === usual) ?? terminals[0])?.name ?? wanted;
}
