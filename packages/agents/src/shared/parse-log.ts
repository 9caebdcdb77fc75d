import { CHECKPOINT_BYTES, type Fields, type Json, type ReadEvent } from '@baton/session';
import { type Abridge, continuesFrom, type FilePosition, readLines, type Span, trackPositions } from './lines.ts';

/** An append-only JSON Lines format. `State` is the little that one row must know about the rows before it. */
export interface LogFormat<State extends Json, Step> {
  initialState(): State;
  abridge?: Abridge;
  /** May change `state`, which is saved with the cursor. */
  readRow(row: Fields, span: Span, state: State): Iterable<ReadEvent<Step>>;
  /** Gives up whatever was held back for a next row that has not come yet. */
  endPass?(state: State): Iterable<ReadEvent<Step>>;
}

/** One row's events. A row that its reader chokes on, such as one nested too deeply, costs only itself. */
export function rowEvents<Step>(read: () => Iterable<ReadEvent<Step>>): ReadEvent<Step>[] {
  try {
    const events = read();
    return Array.isArray(events) ? events : [...events];
  } catch {
    return [{ kind: 'skipped', reason: 'of an unexpected shape' }];
  }
}

/** Reads what was appended to a file since the cursor, or all of it again if it was rewritten. */
export function* parseLog<State extends Json, Step>(
  file: string,
  cursor: Json | undefined,
  format: LogFormat<State, Step>,
): Generator<ReadEvent<Step>> {
  const positionAt = trackPositions(file);
  const saved = cursor as (FilePosition & { state: State }) | undefined;
  const resumed = saved && continuesFrom(file, saved) ? saved : undefined;
  if (saved && !resumed) yield { kind: 'restart' };

  const state = resumed ? structuredClone(resumed.state) : format.initialState();
  let offset = resumed?.offset ?? 0;
  let checkpointAt = offset;
  const checkpoint = (): ReadEvent<Step> => {
    checkpointAt = offset;
    return { kind: 'checkpoint', cursor: { ...positionAt(offset), state: structuredClone(state) } };
  };

  for (const line of readLines(file, offset, format.abridge)) {
    if (line.kind === 'bad') yield { kind: 'skipped', reason: line.reason };
    else for (const event of rowEvents(() => format.readRow(line.row, line.span, state))) yield event;
    offset = line.end;
    if (offset - checkpointAt >= CHECKPOINT_BYTES) yield checkpoint();
  }
  yield* format.endPass?.(state) ?? [];
  yield checkpoint();
}
