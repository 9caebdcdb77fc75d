import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { acknowledgeDamage, damagesIn, requestCheck } from '../src/database/damage.ts';
import { forgetSession, getSession } from '../src/index.ts';
import { exchange, setUp } from './setup.ts';

const SECTOR = 512;
const PAGE = 32_768;

const talk = (word, turns) =>
  Array.from({ length: turns }, (_, turn) => exchange(`${word} ${turn} ${'filler '.repeat(100)}`)).flat();
const texts = (machine, session) => machine.messages(session).map(({ n, text }) => [n, text]);
const outcomeOf = ({ data }) => damagesIn(data)[0]?.outcome ?? '';

/** An index with a session whose file is gone, one whose file is there, and one that was forgotten. */
async function indexed() {
  const machine = setUp();
  const [kept, present, forgotten] = ['kept', 'present', 'forgotten'].map((word) => machine.add('pi', talk(word, 60)));
  await machine.indexer.catchUp();
  rmSync(kept.file);
  await machine.indexer.catchUp();
  forgetSession(machine.index, forgotten);
  const before = { kept: texts(machine, kept), present: texts(machine, present) };
  const pagesOf = machine.index.sqlite
    .prepare("select pageno from dbstat where name = ? and pagetype = 'leaf'")
    .pluck();

  async function zero(offset) {
    const data = join(machine.root, `at-${offset}`);
    cpSync(machine.data, data, { recursive: true, filter: (path) => !/-(wal|shm)$/.test(path) });
    const file = join(data, 'index.db');
    writeFileSync(file, readFileSync(file).fill(0, offset, offset + SECTOR));
    requestCheck(data);
    const reopened = machine.open(`at-${offset}`);
    await reopened.indexer.catchUp();
    return reopened;
  }
  return {
    kept,
    present,
    forgotten,
    before,
    zero,
    machine,
    startOf: (name) => pagesOf.all(name).map((page) => (page - 1) * PAGE),
  };
}

test('a zeroed sector in any table but the messages loses nothing, and brings nothing forgotten back', async () => {
  const { kept, present, forgotten, before, zero, startOf } = await indexed();
  const tables = ['sqlite_schema', 'sessions', 'sessions_source', 'readings', 'batches', 'forgotten_sessions'];
  for (const offset of tables.flatMap(startOf).flatMap((start) => [start, start + PAGE - SECTOR])) {
    const machine = await zero(offset);
    expect({ offset, kept: texts(machine, kept), present: texts(machine, present) }).toEqual({ offset, ...before });
    expect(getSession(machine.index, kept).gone).toBe(true);
    expect(getSession(machine.index, forgotten)).toBeUndefined();
    expect(await machine.found('kept')).toEqual([kept.id]);
    // The end of a page may be free space.
    if (offset % PAGE === 0) expect(outcomeOf(machine)).toBe('2 sessions could be saved from it. No message was lost.');
  }
});

test('a zeroed sector among the messages costs only its page, which is said until it is acknowledged', async () => {
  const { kept, present, before, zero, startOf } = await indexed();
  const losses = [];
  for (const offset of startOf('messages').flatMap((start) => [start, start + PAGE - 2 * SECTOR])) {
    const machine = await zero(offset);
    const after = texts(machine, kept);
    const lost = after.filter(([, text], position) => text !== before.kept[position][1]).length;
    losses.push(lost);
    expect(texts(machine, present)).toEqual(before.present);
    expect(after).toHaveLength(before.kept.length);
    const said = new RegExp(`Lost: ${lost} messages? of ${getSession(machine.index, kept).ref}`);
    expect(outcomeOf(machine)).toMatch(lost > 0 ? said : /^$|No message was lost/);
    acknowledgeDamage(machine.data);
    expect(damagesIn(machine.data)).toEqual([]);
  }
  expect(Math.max(...losses)).toBeGreaterThan(0);
  expect(Math.max(...losses)).toBeLessThan(before.kept.length);
});

test('a forgotten session stays forgotten when the whole index is lost', async () => {
  const { machine, present } = await indexed();
  cpSync(join(machine.data, 'forgotten.jsonl'), join(machine.root, 'new/forgotten.jsonl'));
  const reopened = machine.open('new');
  await reopened.indexer.catchUp();
  expect(reopened.list()).toMatchObject([{ id: present.id }]);
});
