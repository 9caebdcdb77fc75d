import type { DockTabs } from '@baton/contract';
import { useSyncExternalStore } from 'react';
import { resource } from '../api/queries.ts';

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

const listeners = new Set<() => void>();
let state: DockState = {
  open: false,
  activeId: null,
  heightPx: DEFAULT_HEIGHT_PX,
  ...JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '{}'),
  focusId: null,
};

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function setDock(change: Partial<DockState>): void {
  state = { ...state, ...change };
  sessionStorage.setItem(STORAGE_KEY, JSON.stringify(state));
  for (const listener of listeners) listener();
}

export function useDock(): DockState {
  return useSyncExternalStore(subscribe, () => state);
}

/** Opens the dock on a terminal and gives it the keyboard. */
export function showTerminal(id: string): void {
  setDock({ open: true, activeId: id, focusId: id });
}
