import { openDatabase } from '../src/index.ts';

const [file, migrations] = process.argv.slice(2);
const { sqlite, readOnly } = openDatabase(file, migrations);
const ids = sqlite.prepare('select id from forgotten_sessions').pluck().all();
process.stdout.write(JSON.stringify({ readOnly, ids }));
