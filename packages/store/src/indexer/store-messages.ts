import type { MessageBody, ToolBody } from '@baton/session';
import { messageId } from '../ids.ts';
import { type Index, perIndex } from '../open-index.ts';
import { type Batch, complete } from './batch.ts';
import { markOf } from './describe.ts';
import type { Finders } from './finders.ts';
import type { Numbering } from './numbering.ts';
import { type PathsTarget, storePaths, touchedPaths } from './store-paths.ts';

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
export function storeMessages(index: Index, finders: Finders, target: Target, batch: Batch): boolean {
  const { session, revision, numbering } = target;
  const { body, save } = statements(index);
  const paths: string[] = [];
  let changes = 0;

  function store(n: number, message: MessageBody): void {
    changes += save.run(messageId(session, n), markOf(message), JSON.stringify(message), revision).changes;
    if (message.kind === 'tool') for (const path of touchedPaths(finders, message)) paths.push(path);
  }

  /** A file that was cut may still hold a call, and no longer its result. */
  function withStoredResult(n: number, call: ToolBody): ToolBody {
    const stored: Partial<ToolBody> = JSON.parse(body.get(messageId(session, n)) ?? '{}');
    if (!stored.result) return call;
    return { ...call, action: stored.action ?? call.action, result: { ...stored.result, pointer: undefined } };
  }

  for (const result of batch.lateResults) {
    const n = numbering.find(result.key);
    const call = n && body.get(messageId(session, n));
    if (n && call) store(n, complete(JSON.parse(call), result));
  }
  for (const [key, message] of batch.messages) {
    const n = numbering.assign(key);
    store(n, message.kind === 'tool' && !message.result ? withStoredResult(n, message) : message);
  }
  storePaths(index, target, paths);
  return changes > 0;
}
