import { join } from 'node:path';
import { type OpenOptions, openDatabase } from './database/open.ts';
import type { Index } from './open-index.ts';
import { salvageIfDamaged } from './salvage/salvage.ts';
import { mirrorForgotten } from './sessions/forgotten.ts';

/** Pages in the log before they are copied into the database. Each copy waits for the disk. */
const CHECKPOINT_PAGES = 1000;

export function openIndex(dataFolder: string, migrationsRoot: string, options?: OpenOptions): Index {
  const open = (name: string) => openDatabase(join(dataFolder, `${name}.db`), join(migrationsRoot, name), options);
  const main = open('index');
  const search = open('search');
  const both = [main, search];
  for (const { sqlite } of both) {
    sqlite.pragma(`wal_autocheckpoint = ${CHECKPOINT_PAGES}`);
    // Otherwise a forgotten session's text would stay in free pages.
    sqlite.pragma('secure_delete = ON');
  }
  // macOS spells an accented name with one character or with two, and takes both for the same folder.
  main.sqlite.function('nfc', { deterministic: true }, (text: string | null) => text?.normalize() ?? null);
  const isCopy = both.every(({ sqlite }) => sqlite.memory);
  if (isCopy) for (const { sqlite } of both) sqlite.pragma('query_only = OFF');
  const index: Index = {
    folder: dataFolder,
    isCopy,
    orm: main.orm,
    sqlite: main.sqlite,
    fullText: search.sqlite,
    readOnly: main.readOnly || search.readOnly,
    close() {
      for (const { sqlite } of both) sqlite.close();
    },
  };
  if (!index.readOnly && !options?.asGuest) {
    mirrorForgotten(index);
    salvageIfDamaged(index);
  }
  return index;
}
