import { createRequire } from 'node:module';
import { join } from 'node:path';
import { ROOT } from './needs.ts';

function openDatabase(file) {
  const driver = Number(process.versions.napi) >= 10 ? 'better-sqlite3' : 'better-sqlite3-v12';
  const Database = createRequire(join(ROOT, 'package.json'))(driver);
  return new Database(file, { readonly: true, fileMustExist: true });
}

export const hostFor = (home, env = {}) => ({ home, env: { HOME: home, ...env }, openDatabase });

export const locateSources = (reader, extraFolders = []) =>
  reader
    .roots(extraFolders)
    .flatMap((root) => [...reader.locate(root)])
    .flatMap((located) => (located.kind === 'source' ? [located.source] : []));

/** As the index would hold it. */
const stored = (value) => JSON.parse(JSON.stringify(value));

/**
 * What the index does with a reader, in memory. Each call of the returned function reads what is new in the source and
 * returns the session so far, with its views as numbered messages.
 */
export function followSession(reader) {
  const messages = new Map();
  let [steps, meta, skipped] = [[], {}, {}];
  let cursor;
  let views;

  function apply(event) {
    if (event.kind === 'restart') [steps, meta, skipped, views] = [[], {}, {}, undefined];
    else if (event.kind === 'message') {
      messages.set(event.key, { ...event.body, n: messages.get(event.key)?.n ?? messages.size + 1 });
    } else if (event.kind === 'result') {
      const call = messages.get(event.key);
      if (call?.kind !== 'tool') return;
      messages.set(event.key, { ...call, result: event.result, action: event.action ?? call.action });
    } else if (event.kind === 'step') steps.push(event.step);
    else if (event.kind === 'meta') meta = { ...meta, ...event.meta };
    else if (event.kind === 'skipped') skipped = { ...skipped, [event.reason]: (skipped[event.reason] ?? 0) + 1 };
    else cursor = event.cursor;
  }

  return (source) => {
    const known = steps.length;
    for (const event of reader.parse(source, cursor)) apply(stored(event));
    const added = views && reader.extend(stored(views.tail), steps.slice(known));
    views = added
      ? { ...views, ...added, history: [...views.history, ...added.history], live: [...views.live, ...added.live] }
      : reader.resolve(steps);
    const view = (keys) => keys.flatMap((key) => messages.get(key) ?? []);
    const { history, live, warning } = views;
    return {
      source,
      history: view(history),
      live: view(live),
      warning,
      meta,
      skipped,
      messages,
      steps,
      extended: !!added,
    };
  };
}

export const readSession = (reader, source) => followSession(reader)(source);

export function findSource(reader, id, extraFolders = []) {
  const source = locateSources(reader, extraFolders).find((found) => found.id === id);
  if (!source) throw new Error(`${reader.agent} has no session ${id}`);
  return source;
}

export const readSessionById = (reader, id) => readSession(reader, findSource(reader, id));
