import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { cannotDropPrivilege, WITHOUT_PRIVILEGE } from '@support/privilege.ts';
import { scratchFolder } from '@support/scratch.ts';
import { expect, onTestFinished, test } from 'vitest';
import { damagesIn, suspectDamage } from '../src/database/damage.ts';
import { emptyLog } from '../src/database/log.ts';
import { openDatabase } from '../src/index.ts';
import { MIGRATIONS } from './machine.ts';

const INDEX = join(MIGRATIONS, 'index');

function open(file, migrations = INDEX) {
  const database = openDatabase(file, migrations);
  onTestFinished(() => database.sqlite.close());
  return database;
}

const forget = ({ sqlite }, id) => sqlite.prepare("insert into forgotten_sessions values ('pi', ?)").run(id);
const forgotten = ({ sqlite }) => sqlite.prepare('select id from forgotten_sessions').pluck().all();

test('only the user can read the folder, the database and its log', () => {
  const folder = join(scratchFolder(), 'data');
  forget(open(join(folder, 'index.db')), 'a');
  const modes = readdirSync(folder).map((name) => statSync(join(folder, name)).mode & 0o777);
  expect([statSync(folder).mode & 0o777, ...modes]).toEqual([0o700, 0o600, 0o600, 0o600]);
});

const journalOf = (folder) => JSON.parse(readFileSync(join(folder, 'meta/_journal.json'), 'utf8'));

function firstMigrations(count) {
  const folder = join(scratchFolder(), 'older');
  cpSync(INDEX, folder, { recursive: true });
  const entries = journalOf(INDEX).entries.slice(0, count);
  writeFileSync(join(folder, 'meta/_journal.json'), JSON.stringify({ entries }));
  return folder;
}

test('an older database is migrated with its rows, and a newer one is refused', () => {
  const [file, older] = [join(scratchFolder(), 'index.db'), firstMigrations(1)];
  forget(open(file, older), 'a');
  const migrated = open(file);
  expect(forgotten(migrated)).toEqual(['a']);
  expect(migrated.sqlite.pragma('user_version', { simple: true })).toBe(journalOf(INDEX).entries.length);
  expect(() => open(file, older)).toThrow(/newer Baton/);
});

test('a Baton from before packed steps that is still running cannot read them', () => {
  const file = join(scratchFolder(), 'index.db');
  const { sqlite } = open(file, firstMigrations(2));
  sqlite.exec("insert into batches values (1, 0, x'', '[1]')");
  const steps = sqlite.prepare('select steps from batches');

  expect(open(file).sqlite.prepare('select packed_steps from batches').pluck().all()).toEqual(['[1]']);
  expect(() => steps.all()).toThrow(/no such column/);
});

test.skipIf(cannotDropPrivilege())('an older database that is read-only opens with the rows in its log', () => {
  const folder = scratchFolder();
  const file = join(folder, 'index.db');
  forget(open(file, firstMigrations(1)), 'a');
  const reader = [process.execPath, '--import', 'tsx', join(import.meta.dirname, 'print-forgotten.ts'), file, INDEX];
  const [program, ...args] = [...WITHOUT_PRIVILEGE, ...reader];

  execFileSync('chmod', ['-R', 'a-w', folder]);
  const { stdout } = spawnSync(program, args, { encoding: 'utf8' });
  execFileSync('chmod', ['-R', 'u+w', folder]);
  expect(JSON.parse(stdout)).toEqual({ readOnly: true, ids: ['a'] });
});

test('damage deep in a file is found once it is suspected, and only that file is set aside', () => {
  const folder = scratchFolder();
  const [sound, damaged] = ['sound.db', 'damaged.db'].map((name) => join(folder, name));
  for (const file of [sound, damaged]) {
    const database = open(file);
    database.sqlite.transaction(() => Array.from({ length: 5000 }, (_, id) => forget(database, `session ${id}`)))();
    database.sqlite.close();
  }
  const bytes = readFileSync(damaged);
  writeFileSync(damaged, bytes.fill(0xff, bytes.length - 16_384));

  suspectDamage(folder);
  expect(forgotten(open(sound))).toHaveLength(5000);
  const replaced = open(damaged);
  expect(forgotten(replaced)).toEqual([]);
  expect(readFileSync(damagesIn(folder)[0].aside).equals(bytes)).toBe(true);
  expect(readdirSync(folder).filter((name) => name.endsWith('.suspect'))).toEqual([]);
});

test('the log is emptied even while another process is copying it', async () => {
  const file = join(scratchFolder(), 'index.db');
  const database = open(file);
  forget(database, 'a');
  const other = spawn(process.execPath, ['--import', 'tsx', join(import.meta.dirname, 'slow-checkpoint.ts'), file]);
  await once(other.stdout, 'data');
  await sleep(50);

  emptyLog(database.sqlite);
  expect(statSync(`${file}-wal`).size).toBe(0);
  await once(other, 'exit');
});
