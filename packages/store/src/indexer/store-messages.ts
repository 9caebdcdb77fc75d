import { posix } from 'node:path';
import type { MessageBody } from '@baton/session';
import { messageId } from '../ids.ts';
import { pathsOf } from '../messages/text.ts';
import { type Index, perIndex } from '../open-index.ts';
import { withForwardSlashes } from '../sessions/filter.ts';
import { type Batch, complete } from './batch.ts';
import { markOf } from './describe.ts';
import type { Numbering } from './numbering.ts';

const ABSOLUTE_PATH = /^(?:[/~]|[A-Za-z]:)/;

const statements = perIndex(({ sqlite }) => ({
  body: sqlite.prepare<[number], string>('select body from messages where id = ?').pluck(),
  save: sqlite.prepare<[id: number, mark: string | null, body: string, revision: number]>(`
    insert into messages (id, mark, body) values (?, ?, ?)
    on conflict (id) do update set mark = excluded.mark, body = excluded.body, revised_in = ?
    where body != excluded.body`),
  paths: sqlite.prepare<[number], string>('select paths from touched_files where session = ?').pluck(),
  savePaths: sqlite.prepare<[number, string]>('insert or replace into touched_files (session, paths) values (?, ?)'),
}));

interface Target {
  session: number;
  /** The revision that the session will have if anything changes. */
  revision: number;
  cwd: string | undefined;
  numbering: Numbering;
  /** The paths that are stored, or none if they have not been needed yet. */
  paths: Set<string>;
}

function fullPath(path: string, cwd: string | undefined): string {
  if (!cwd || ABSOLUTE_PATH.test(path)) return withForwardSlashes(path);
  return posix.join(withForwardSlashes(cwd), withForwardSlashes(path));
}

function storePaths(index: Index, { session, cwd, paths }: Target, added: string[], restart: boolean): void {
  if (restart) paths.clear();
  else if (paths.size === 0 && added.length > 0) {
    for (const path of statements(index).paths.get(session)?.split('\n') ?? []) if (path) paths.add(path);
  }
  const before = paths.size;
  for (const path of added) paths.add(fullPath(path, cwd));
  if (restart || paths.size > before) statements(index).savePaths.run(session, `\n${[...paths].join('\n')}\n`);
}

/** Stores a batch's messages and the files that they touched. Returns whether any message is new or different. */
export function storeMessages(index: Index, target: Target, batch: Batch): boolean {
  const { session, revision, numbering } = target;
  const { body, save } = statements(index);
  const paths: string[] = [];
  let changes = 0;

  function store(n: number, message: MessageBody): void {
    changes += save.run(messageId(session, n), markOf(message), JSON.stringify(message), revision).changes;
    if (message.kind === 'tool') for (const path of pathsOf(message.action)) paths.push(path);
  }

  for (const result of batch.lateResults) {
    const n = numbering.find(result.key);
    const call = n && body.get(messageId(session, n));
    if (n && call) store(n, complete(JSON.parse(call), result));
  }
  for (const [key, message] of batch.messages) store(numbering.assign(key), message);
  storePaths(index, target, paths, batch.restart);
  return changes > 0;
}
