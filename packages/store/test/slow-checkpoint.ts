// Holds a database's checkpoint lock for a second, by waiting for a write of its own that never ends.
import { openSqlite } from '../src/database/sqlite.ts';

const [file] = process.argv.slice(2);
const [writer, copier] = [openSqlite(file), openSqlite(file, { timeoutMs: 1000 })];
writer.exec('begin immediate');
console.log('starting');
copier.pragma('wal_checkpoint(FULL)');
writer.close();
copier.close();
