export type { HandoffChange, HandoffRow, LifecycleChange, NewHandoff } from './handoff-rows.ts';
export type { JobKey, JobRow } from './job-rows.ts';
export type { ReportRow } from './report-rows.ts';
export type { Taken, TakenWorktree, Warning } from './schema.ts';
export { openStore, type Store } from './store.ts';
export type { TitleChange, TitleRow } from './title-rows.ts';
