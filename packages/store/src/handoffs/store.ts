import { join } from 'node:path';
import { emptyLog } from '../database/log.ts';
import { type OpenOptions, openDatabase } from '../database/open.ts';
import { type ChangeListener, onChange } from './changes.ts';
import { type DraftRows, draftRows } from './draft-rows.ts';
import { type HandoffRows, handoffRows } from './handoff-rows.ts';
import { type JobRows, jobRows } from './job-rows.ts';
import { type MarkRows, markRows } from './mark-rows.ts';
import { type ReportRows, reportRows } from './report-rows.ts';
import { type SettingRows, settingRows } from './setting-rows.ts';
import { type TitleRows, titleRows } from './title-rows.ts';

/** `handoffs.db`: everything that the user made in Baton. */
export interface Store {
  handoffs: HandoffRows;
  drafts: DraftRows;
  reports: ReportRows;
  settings: SettingRows;
  jobs: JobRows;
  titles: TitleRows;
  marks: MarkRows;
  /** Runs several changes as one, holding the write lock from the start. */
  atomically<T>(work: () => T): T;
  /** For one listener, which hears of this process's own writes. */
  onChange(listener: ChangeListener): () => void;
  /** A number that changes when another process has written. */
  foreignChanges(): number;
  /** Clears what was deleted out of the write-ahead log too. */
  purge(): void;
  close(): void;
}

export function openStore(dataFolder: string, migrationsRoot: string, options?: OpenOptions): Store {
  const { orm, sqlite } = openDatabase(join(dataFolder, 'handoffs.db'), join(migrationsRoot, 'handoffs'), options);
  // An acknowledged edit must outlast a power cut. The index can be read again; this cannot.
  sqlite.pragma('synchronous = FULL');
  // Drafts hold the secrets that they mask, so a deleted one must not linger in free pages.
  sqlite.pragma('secure_delete = ON');
  return {
    handoffs: handoffRows(orm),
    drafts: draftRows(orm),
    reports: reportRows(orm),
    settings: settingRows(orm),
    jobs: jobRows(orm),
    titles: titleRows(orm),
    marks: markRows(orm),
    atomically: (work) => sqlite.transaction(work).immediate(),
    onChange: (listener) => onChange(sqlite, listener),
    foreignChanges: () => Number(sqlite.pragma('data_version', { simple: true })),
    purge: () => emptyLog(sqlite),
    close: () => sqlite.close(),
  };
}
