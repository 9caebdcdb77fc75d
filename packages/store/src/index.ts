export { type Database, openDatabase } from './database/open.ts';
export { openSqlite, type Sqlite } from './database/sqlite.ts';
export * from './handoffs/index.ts';
