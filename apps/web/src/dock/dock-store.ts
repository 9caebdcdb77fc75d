import type { DockTabs } from '@baton/contract';
import { resource } from '../api/queries.ts';
import { createStore } from '../ui/store.ts';

export const terminalsQuery = resource<DockTabs>(['terminals'], '/terminals');

const STORAGE_KEY = 'baton.dock';
const DEFAULT_HEIGHT_PX = 360;

export interface DockState {
  open: boolean;
  activeId: string | null;
  heightPx: number;
  /** The terminal that should take the keyboard as soon as it is drawn. */
  focusId: string | null;
}

const store = createStore<DockState>({
  open: false,
  activeId: null,
  heightPx: DEFAULT_HEIGHT_PX,
  ...JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '{}'),
  focusId: null,
});

export const useDock = store.use;

export function setDock(change: Partial<DockState>): void {
  store.update((state) => {
    const next = { ...state, ...change };
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(next));
    return next;
  });
}

/** Opens the dock on a terminal and gives it the keyboard. */
export function showTerminal(id: string): void {
  setDock({ open: true, activeId: id, focusId: id });
}

// `baton go` opens the page with this.
const asked = new URLSearchParams(location.search).get('terminal');
if (asked) showTerminal(asked);
