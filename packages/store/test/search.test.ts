import { randomUUID } from 'node:crypto';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { BUILDERS } from '@support/add-session.ts';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { facetsOf, findPassages, getSession, messageAt } from '../src/index.ts';
import { exchange, setUp } from './setup.ts';

const highlighted = ({ snippet, highlights }) => highlights.map(([start, end]) => snippet.slice(start, end));

test.each([
  ['get_user_by_id', 'call getUserById first', 'getUserById'],
  ['getUserById', 'call get_user_by_id first', 'get_user_by_id'],
  ['getuserbyid', 'call getUserById first', 'getUserById'],
  ['user', 'call getUserById first', 'User'],
  ['github', 'push to GitHub', 'GitHub'],
  ['server/routes.ts', 'see apps/server/routes.ts', 'server/routes.ts'],
  ['retry', 'three retries at most', 'retries'],
  ['retries', 'we should retry it', 'retry'],
  ['drop', 'we dropped Redis', 'dropped'],
  ['built', 'now build it', 'build'],
  ['writing', 'I wrote it', 'wrote'],
  ['caching', 'clear the cache', 'cache'],
  ['runni', 'it is running', 'runni'],
  ['队列', '我们把队列放在数据库里', '队列'],
  ['redis', '我们不用Redis了', 'Redis'],
  ['검색', '세션 검색을 고쳐', '검색'],
  ['cafe', 'le café est prêt', 'café'],
  ['ОШИБКА', 'вот ошибка', 'ошибка'],
  ["don't", "I don't know", "don't"],
  ['x:y', 'set x:y here', 'x:y'],
  ['"dead letter"', 'add a dead-letter table', 'dead-letter'],
  ['NOT', 'it is not here', 'not'],
])('%s finds "%s"', async (query, text, highlight) => {
  const { add, indexer, search } = setUp();
  add('pi', exchange('Hello', text));
  add('pi', exchange('Unrelated', 'A letter is dead.'));
  await indexer.catchUp();
  const { results } = await search(query);
  expect(results).toMatchObject([{ hits: [{ n: 2, snippet: text }] }]);
  expect(highlighted(results[0].hits[0])).toEqual([highlight]);
});

test('covers commands, coloured output and paths from before a compaction, but not file contents', async () => {
  const { add, indexer, found } = setUp();
  const { id } = add('claude', [
    { user: 'Go' },
    { read: 'docs/zebra.md', content: 'giraffe' },
    { run: 'cargo clippy', output: '\x1b[31mECONNREFUSED\x1b[0m', exitCode: 1 },
    { compaction: 'Nothing much.' },
  ]);
  await indexer.catchUp();
  for (const query of ['zebra.md', 'clippy', 'econnrefused']) expect(await found(query)).toEqual([id]);
  expect(await found('giraffe')).toEqual([]);
});

test('words that no message holds together find the sessions that hold them apart', async () => {
  const { add, indexer, found, search } = setUp();
  const apart = add('claude', [
    ...exchange('Why is Redis slow?', 'It swaps.'),
    ...exchange('Hm', 'I wrote the migrations.'),
  ]);
  add('pi', exchange('Restart Redis'));
  add('pi', exchange('Run the migration'));
  await indexer.catchUp();
  for (const query of ['redis migration ', 'migration redis', 'redis migra']) {
    const { results } = await search(query);
    expect(results.map(({ session }) => session.id)).toEqual([apart.id]);
    expect(results[0].hits.map(({ n }) => n)).toEqual([1, 4]);
  }
  expect(search('redis migration', { filter: { agent: 'pi' } }).nearest).toBe(true);
  expect(await found('"redis migration"')).toEqual([]);
  expect(search('redis migration kafka').nearest).toBe(true);

  const together = add('pi', exchange('The migration needs Redis'));
  await indexer.catchUp();
  expect(await found('redis migration')).toEqual([together.id]);
});

test('no query is an error, and highlights lie within their snippet', async () => {
  const { add, indexer, search, index } = setUp();
  add('pi', exchange('a b ab 😀 and (or) "not" near* 中文'));
  await indexer.catchUp();
  const pieces = fc.constantFrom(
    ...'a b AND OR NOT NEAR " “ ＂ ( ) * ^ : - + { } \\ \0 😀 中 \ud800 \u0301'.split(' '),
    ' ',
  );
  const queries = fc.oneof(
    fc.array(pieces).map((parts) => parts.join('')),
    fc.string({ unit: 'binary' }),
  );
  await fc.assert(
    fc.asyncProperty(queries, async (query) => {
      findPassages(index, query, {});
      const hits = (await search(query)).results.flatMap((result) => result.hits);
      expect(hits.flatMap(highlighted)).not.toContain('');
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('ranks what the user talked about above a passing mention, or sorts by time', async () => {
  const { add, indexer, found } = setUp();
  const about = add('pi', exchange('Design the payment queue'));
  const apart = add('pi', [...exchange('Hi'), ...exchange('A queue formed for the payment')]);
  const passing = add('pi', [{ user: 'List files' }, { run: 'ls', output: 'queue\npayment' }]);
  await indexer.catchUp();
  expect(await found('payment queue')).toEqual([about.id, apart.id, passing.id]);
  expect(await found('payment queue', { sort: 'newest' })).toEqual([passing.id, apart.id, about.id]);
  expect(await found('payment queue', { filter: { only: [apart] } })).toEqual([apart.id]);
  expect(await found('payment queue', { filter: { agent: 'codex' } })).toEqual([]);
});

test('a long session full of a word does not hide the others', async () => {
  const { add, indexer, search } = setUp();
  add('pi', exchange('One widget'));
  add('pi', Array.from({ length: 3000 }, () => exchange('widget', 'widget')).flat());
  add('pi', exchange('Another widget'));
  await indexer.catchUp();
  expect(await search('widget')).toMatchObject({ total: 3 });
});

test('masks a message before cutting its snippet', async () => {
  const { add, indexer, search } = setUp();
  const secret = `sk-${'x'.repeat(300)}`;
  add('pi', exchange('Hi', `${'filler '.repeat(50)}the deploy key is ${secret}`));
  await indexer.catchUp();
  const { results } = await search('deploy', { maskFor: () => (text) => text.replace(secret, '[masked]') });
  expect(results[0].hits[0].snippet).toMatch(/^…filler .* the deploy key is \[masked\]$/);
  expect(highlighted(results[0].hits[0])).toEqual(['deploy']);
});

test('a rewound turn is no longer found, but its number still leads to it', async () => {
  const { add, indexer, index, found, messages } = setUp();
  const session = add('pi', [...exchange('Start'), ...exchange('Try mongo')]);
  await indexer.catchUp();
  const asked = readFileSync(session.file, 'utf8')
    .split('\n')
    .find((line) => line.includes('Try mongo'));
  const again = { ...JSON.parse(asked.replace('mongo', 'sqlite')), id: 'ffffffff' };
  appendFileSync(session.file, `${JSON.stringify(again)}\n`);
  await indexer.catchUp();
  expect([await found('mongo'), await found('sqlite')]).toEqual([[], [session.id]]);
  expect(messages(session).map(({ n }) => n)).toEqual([1, 2, 5]);
  expect(messageAt(index, getSession(index, session), 3)).toMatchObject({ text: 'Try mongo' });
});

test('a fork is linked by what it copied, which counts once', async () => {
  const { add, indexer, index, found } = setUp();
  const original = add('claude', [...exchange('Pick a database'), ...exchange('Use redis')]);
  const fork = { agent: 'claude', id: randomUUID() };
  const rows = readFileSync(original.file, 'utf8').replaceAll(original.id, fork.id).split('\n');
  const turn = rows.findIndex((line) => line.includes('Use redis') && line.includes('"uuid"'));
  const own = {
    ...JSON.parse(rows[turn].replace('redis', 'postgres')),
    uuid: randomUUID(),
    timestamp: '2025-06-01T00:00:00Z',
  };
  writeFileSync(original.file.replace(original.id, fork.id), [...rows.slice(0, turn), JSON.stringify(own)].join('\n'));
  await indexer.catchUp();

  expect(getSession(index, fork)).toMatchObject({ parentId: original.id, parentKind: 'fork' });
  expect(getSession(index, original)).toMatchObject({ parentId: null });
  expect(await found('database')).toEqual([original.id]);
  expect(await found('postgres')).toEqual([fork.id]);
  expect(await found('database', { filter: { only: [fork] } })).toEqual([fork.id]);
});

test('answers a question in plain words with passages', async () => {
  const { add, indexer, index } = setUp();
  const session = add('codex', exchange('Build the queue', 'I dropped Redis, since production has none.'));
  add('codex', exchange('Why did the build fail?', 'A typo.'));
  await indexer.catchUp();
  const [best] = findPassages(index, 'Why did we drop Redis?', {});
  expect(best).toMatchObject({ session: { id: session.id }, message: { n: 2 }, coverage: 1 });
  expect(findPassages(index, 'What about Kubernetes?', {})).toEqual([]);
  expect(findPassages(index, 'Why did we drop Redis?', { except: [session] })).toEqual([]);
});

describe('a query that no session holds as typed', () => {
  async function indexed() {
    const machine = setUp();
    const invoice = machine.add('claude', exchange('Fix the invoice pagination'));
    const other = machine.add('pi', exchange('A regression in the ошибка parser'), { cwd: '/work/atlas' });
    await machine.indexer.catchUp();
    return { ...machine, invoice, other };
  }

  test('finds the nearest sessions, and says so', async () => {
    const { search, invoice, other, found } = await indexed();
    const slips = ['paginaton', 'pagniation', 'paginattion', 'bagination', 'pagination regression', 'zebra pagination'];
    for (const query of [...slips.map((slip) => `invoice ${slip}`), 'invoce paginaton']) {
      const { results, nearest } = search(query);
      expect({ query, nearest, results }).toMatchObject({ nearest: true, results: [{ session: { id: invoice.id } }] });
      expect(highlighted(results[0].hits[0])).toEqual(['invoice', 'pagination']);
    }
    expect(await found('ошипка')).toEqual([other.id]);
    expect(search('invoice pagination').nearest).toBe(false);
    expect(search('invoce pagination Zebra').unknownWords).toEqual(['invoce', 'zebra']);
    expect(search('invoice pagination regression').unknownWords).toEqual([]);
  });

  test('has counts beside the filters that agree with its results', async () => {
    const { index, search } = await indexed();
    for (const query of ['invoice', 'invoce', 'invoice regression', 'zebra']) {
      const { total, agents } = facetsOf(index, {}, query);
      expect(total).toBe(search(query).total);
      for (const { name, count } of agents) expect(count).toBe(search(query, { filter: { agent: name } }).total);
    }
    expect(facetsOf(index, { agent: 'pi' }, 'invoice')).toMatchObject({ total: 0, agents: [{ name: 'claude' }] });
  });

  test('finds nothing if most of it, or what is in quotes, is missing', async () => {
    const { search } = await indexed();
    for (const query of ['zebra', 'invoice zebra giraffe', 'invoice "paginaton"', '"invoice" "regression"']) {
      expect({ query, ...search(query) }).toMatchObject({ total: 0, nearest: false });
    }
  });
});

test.each(Object.keys(BUILDERS))(
  'a line that %s wrote, or the full hash of its commit, leads to the session',
  async (agent) => {
    const { add, indexer, search } = setUp();
    const line = 'const cents = Math.round(amount * rateOf("EUR"));';
    const { id } = add(agent, [
      { user: 'Convert it' },
      { edit: 'src/money.ts', before: 'const walrus = 1;', after: line },
      { run: 'git commit -am Convert', output: '[main 4e1f0aa] Convert' },
    ]);
    await indexer.catchUp();
    expect(search(line)).toMatchObject({ nearest: false, results: [{ session: { id }, hits: [{ n: 2 }] }] });
    const hash = '4e1f0aa9c3d2b1a0f9e8d7c6b5a4938271605f4e';
    expect(search(hash)).toMatchObject({ nearest: false, results: [{ hits: [{ n: 3 }] }] });
    expect([search('walrus').total, search(hash.replace('0aa', '0ab')).total]).toEqual([0, 0]);
  },
);
