export * from './open.ts';
export { currentPane, DOCK_TAB_VARIABLE, PANE_VARIABLES, TERMINAL_NAMES, TERMINALS } from './registry.ts';
export type * from './terminal.ts';
