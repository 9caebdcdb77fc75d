import type { MessageBody } from '@baton/session';
import { messageId } from '../ids.ts';
import { pathsOf } from '../messages/text.ts';
import { type Index, perIndex } from '../open-index.ts';
import { type Batch, complete } from './batch.ts';
import { markOf } from './describe.ts';
import type { Numbering } from './numbering.ts';
import { type PathsTarget, storePaths } from './store-paths.ts';

const statements = perIndex(({ sqlite }) => ({
  body: sqlite.prepare<[number], string>('select body from messages where id = ?').pluck(),
  save: sqlite.prepare<[id: number, mark: string | null, body: string, revision: number]>(`
    insert into messages (id, mark, body) values (?, ?, ?)
    on conflict (id) do update set mark = excluded.mark, body = excluded.body, revised_in = ?
    where body != excluded.body`),
}));

interface Target extends PathsTarget {
  /** The revision that the session will have if anything changes. */
  revision: number;
  numbering: Numbering;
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
