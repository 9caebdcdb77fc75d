import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Message, ToolAction, View } from '@baton/session';
import { messageId, numberOfMessage } from '../ids.ts';
import { type Index, perIndex } from '../open-index.ts';
import { runsOf } from './read.ts';

const SCANNED_MESSAGES = 2000;

/** A tool message counts as the kind of its action. */
type Kind = Exclude<Message['kind'], 'tool'> | ToolAction['type'];

const statement = perIndex(({ sqlite }) =>
  sqlite.prepare<[number, number, string], { id: number; body: string }>(
    `select id, body from messages where id between ? and ?
     and coalesce(body ->> '$.action.type', body ->> '$.kind') in (select value from json_each(?)) order by id`,
  ),
);

/** Some of a view's messages, in order. A long session is scanned in parts, with other work let in between. */
export async function* messagesOfKinds(
  index: Index,
  session: { rowId: number },
  view: View,
  kinds: Kind[],
): AsyncGenerator<Message> {
  for (const [first, last] of runsOf(index, session, view)) {
    for (let from = first; from <= last; from += SCANNED_MESSAGES) {
      const to = Math.min(from + SCANNED_MESSAGES - 1, last);
      const rows = statement(index).all(
        messageId(session.rowId, from),
        messageId(session.rowId, to),
        JSON.stringify(kinds),
      );
      for (const { id, body } of rows) yield { ...JSON.parse(body), n: numberOfMessage(id) };
      await yieldToOthers();
    }
  }
}
