import { createHash } from 'node:crypto';

/** A failed comparison of thousands of messages would take minutes to print. */
export const digestOf = (messages) => ({
  count: messages.length,
  hash: createHash('sha256').update(JSON.stringify(messages)).digest('hex'),
});

/** Turns of work, each of which can be found by its label. */
export function* work(label, turns) {
  for (let turn = 0; turn < turns; turn++) {
    yield { user: `Step ${turn} of ${label}` };
    yield { run: `npm test -- ${label}`, output: `case ${turn} of ${label} passed\n`.repeat(40) };
    yield { assistant: `Step ${turn} of ${label} is done.` };
  }
}

/** Brings a data folder up to date, and returns every message in it and the sessions that a search finds. */
export async function everythingIndexed(world, dataFolder, query) {
  const json = (...args) => world.json(args, { env: { BATON_HOME: dataFolder } });
  const { skipped } = await json('index');
  const { sessions } = await json('list');
  const messages = [];
  for (const { id } of sessions) messages.push(digestOf((await json('show', id)).messages));
  const found = (await json('search', query)).results.map(({ session }) => session.id).sort();
  return { skipped, sessions, messages, found };
}
