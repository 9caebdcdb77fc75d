import { BatonError } from '@baton/session';
import { TERMINAL_NAMES } from '@baton/terminals';

/** The terminal that the command was typed in. */
export const HERE = 'here';
/** A tab in the page's dock. */
export const DASHBOARD = 'dashboard';

export function checkTerminalName(name: string): void {
  const names = [HERE, DASHBOARD, ...TERMINAL_NAMES];
  if (names.includes(name)) return;
  throw new BatonError('unknown_terminal', `"${name}" is not a terminal.`, `Choose from ${names.join(', ')}.`);
}
