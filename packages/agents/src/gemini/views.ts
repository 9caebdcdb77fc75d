import { asFields, asNumber, type Json, type MessageBody, type Resolved } from '@baton/session';

/** A message of a row: what to add to the row's key, its kind, and a mark that a copy of it would share. */
export type Entry = [suffix: string, kind: MessageBody['kind'], mark: number];

/** With `more`, further messages of the latest reply. With `unsent`, a row that the model does not get on resume. */
export type RowStep = { row: string; at: number; entries: Entry[]; more?: true; unsent?: true };

export type Step = RowStep | { rewindTo: string } | { remove: string[] } | { order: string[]; only?: true };

interface Held {
  key: string;
  kind: MessageBody['kind'];
  mark: number;
}

interface Row {
  messages: Held[];
  unsent: boolean;
}

interface Replay {
  /** The list as Gemini CLI holds it. */
  rows: Map<string, Row>;
  history: Set<string>;
}

const keysOf = ({ row, entries }: RowStep): string[] => entries.map(([suffix]) => row + suffix);

function add({ rows, history }: Replay, { row: id, entries, unsent }: RowStep): void {
  const row = rows.get(id) ?? { messages: [], unsent: unsent === true };
  rows.set(id, row);
  for (const [suffix, kind, mark] of entries) {
    const key = id + suffix;
    if (!row.messages.some((message) => message.key === key)) row.messages.push({ key, kind, mark });
    history.add(key);
  }
}

/**
 * Takes rows out of the model's context but not out of history. To compact, Gemini CLI appends copies of the turns that
 * it keeps and then removes the originals, so each copy gives way to the message that it repeats.
 */
function remove({ rows, history }: Replay, ids: Set<string>): void {
  const originals = new Map<string, string[]>();
  let appended: Held[] = [];
  for (const [id, { messages }] of rows) {
    if (!ids.has(id)) {
      appended.push(...messages);
      continue;
    }
    rows.delete(id);
    for (const { key, kind, mark } of messages.filter(({ kind }) => kind !== 'notice')) {
      const alike = originals.get(kind + mark) ?? [];
      alike.push(key);
      originals.set(kind + mark, alike);
      appended = [];
    }
  }
  for (const copy of appended.toReversed()) {
    const original = originals.get(copy.kind + copy.mark)?.pop();
    if (original === undefined) continue;
    history.delete(copy.key);
    copy.key = original;
  }
}

/** The same record stands for `/rewind` and for rolling back a turn that was cancelled or failed, which did happen. */
function rewind({ rows, history }: Replay, target: string): void {
  const ids = [...rows.keys()];
  const dropped = ids.slice(Math.max(ids.indexOf(target), 0));
  const messages = dropped.flatMap((id) => rows.get(id)?.messages ?? []);
  for (const id of dropped) rows.delete(id);

  const conversation = messages.filter(({ kind }) => kind !== 'notice');
  const prompts = conversation.filter(({ kind, key }) => kind === 'user' && !key.includes('/'));
  if (prompts.length <= 1 && conversation.at(-1)?.kind !== 'assistant') return;

  const kept = new Set([...rows.values()].flatMap((row) => row.messages.map(({ key }) => key)));
  const keys = [...history];
  const from = keys.indexOf(conversation[0]?.key ?? '');
  for (const key of from === -1 ? [] : keys.slice(from)) if (!kept.has(key)) history.delete(key);
}

function reorder(replay: Replay, order: string[], only: boolean): void {
  const { rows } = replay;
  if (only) {
    const listed = new Set(order);
    remove(replay, new Set([...rows.keys()].filter((id) => !listed.has(id))));
  }
  for (const id of order) {
    const row = rows.get(id);
    if (row && rows.delete(id)) rows.set(id, row);
  }
}

export function resolve(steps: Step[]): Resolved {
  const replay: Replay = { rows: new Map(), history: new Set() };
  let at = 0;
  for (const step of steps) {
    if ('row' in step) {
      add(replay, step);
      at = Math.max(at, step.at);
    } else if ('remove' in step) remove(replay, new Set(step.remove));
    else if ('rewindTo' in step) rewind(replay, step.rewindTo);
    else reorder(replay, step.order, step.only === true);
  }
  const sent = [...replay.rows.values()].flatMap((row) => (row.unsent ? [] : row.messages.map(({ key }) => key)));
  const row = [...replay.rows.keys()].at(-1) ?? null;
  return { history: [...replay.history], live: [...new Set(sent)], tail: { row, at } };
}

export function extend(tail: Json, steps: Step[]): Resolved | undefined {
  const end = asFields(tail);
  let [row, at] = [typeof end.row === 'string' ? end.row : null, asNumber(end.at) ?? 0];
  const [history, live]: [string[], string[]] = [[], []];
  for (const step of steps) {
    // A row that is written again keeps its time, so a later time proves that a row is new.
    if (!('row' in step) || (step.more ? step.row !== row : step.at <= at)) return undefined;
    history.push(...keysOf(step));
    if (!step.unsent) live.push(...keysOf(step));
    [row, at] = [step.row, Math.max(at, step.at)];
  }
  return { history, live, tail: { row, at } };
}
