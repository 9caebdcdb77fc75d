export type { HandoffChange, HandoffRow, NewHandoff } from './handoff-rows.ts';
export type { ReportRow } from './report-rows.ts';
export { openStore, type Store } from './store.ts';
