import { BatonError } from '@baton/session';
import type { Env, Host, Pane, Terminal } from './terminal.ts';
import { ghostty } from './terminals/ghostty.ts';
import { gnomeTerminal } from './terminals/gnome-terminal.ts';
import { iterm } from './terminals/iterm.ts';
import { kitty } from './terminals/kitty.ts';
import { terminalApp } from './terminals/terminal-app.ts';
import { tmux } from './terminals/tmux.ts';
import { wezterm } from './terminals/wezterm.ts';
import { windowsTerminal } from './terminals/windows-terminal.ts';
import { xterm } from './terminals/xterm.ts';
import { zellij } from './terminals/zellij.ts';

/** Multiplexers come first: inside one, the variables of the window around it are still set. */
export const TERMINALS: Terminal[] = [
  tmux,
  zellij,
  kitty,
  wezterm,
  ghostty,
  iterm,
  terminalApp,
  windowsTerminal,
  gnomeTerminal,
  xterm,
];

export const TERMINAL_NAMES = TERMINALS.map(({ name }) => name);

/** Holds the tab's id for the programs in the dock. */
export const DOCK_TAB_VARIABLE = 'BATON_DOCK_TAB';

export const PANE_VARIABLES = [...new Set(TERMINALS.flatMap(({ variables }) => variables)), DOCK_TAB_VARIABLE];

export function terminalNamed(name: string): Terminal {
  const terminal = TERMINALS.find((candidate) => candidate.name === name);
  if (terminal) return terminal;
  throw new BatonError(
    'unknown_terminal',
    `There is no terminal called "${name}".`,
    `Choose one of: ${TERMINAL_NAMES.join(', ')}.`,
  );
}

export function currentPane({ env }: Host): Pane | undefined {
  for (const terminal of TERMINALS) {
    const found = terminal.detect(env);
    if (found) return { terminal: terminal.name, ...found };
  }
  return undefined;
}

/** For a new terminal, whose programs must not believe that they run in the caller's pane. */
export const withoutPane = (env: Env): Env =>
  Object.fromEntries(Object.entries(env).filter(([name]) => !PANE_VARIABLES.includes(name)));
