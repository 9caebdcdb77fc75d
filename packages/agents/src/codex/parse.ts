import { basename } from 'node:path';
import {
  asFields,
  asNumber,
  asString,
  CHECKPOINT_BYTES,
  type Fields,
  type Json,
  type ReadEvent,
  type SessionMeta,
  type Source,
} from '@baton/session';
import { continuesFrom, type FilePosition, trackPositions } from '../shared/lines.ts';
import { rowEvents } from '../shared/parse-log.ts';
import { detailOf } from './locate.ts';
import { findRollout, isCompressed, readHeader, rolloutLines } from './rollouts.ts';
import { readRow } from './rows.ts';
import { addsNothing } from './skim.ts';
import { type Events, initialState, type State } from './state.ts';
import type { Step } from './views.ts';

type Cursor = {
  /** Proof that the thread's own file is still the one that was read. */
  own: FilePosition;
  /** The earlier rollout in which reading stopped, if it did not reach the thread's own. */
  base?: string;
  offset: number;
  state: State;
};

/** A rollout to read: the thread's own, or an earlier one up to the row at which a rewind or fork left it. */
interface Part {
  file: string;
  base?: string;
  endOrdinal: number;
}

/** The rollouts that a header continues, oldest first. */
function earlierParts(home: string, header: Fields | undefined): { parts: Part[]; complete: boolean } {
  const parts: Part[] = [];
  for (let link = header?.history_base; link; ) {
    // Despite its name, this is the id of a rollout.
    const base = asString(asFields(link).thread_id);
    const file = base && !parts.some((part) => part.base === base) && findRollout(home, base);
    if (!file) return { parts, complete: false };
    const end = asNumber(asFields(link).end_ordinal_exclusive) ?? Infinity;
    parts.unshift({ file, base, endOrdinal: Math.min(end, parts[0]?.endOrdinal ?? end) });
    link = readHeader(file)?.history_base;
  }
  return { parts, complete: true };
}

function headerMeta(header: Fields): SessionMeta {
  const meta = { cwd: asString(header.cwd), branch: asString(asFields(header.git).branch) };
  const spawn = asFields(asFields(asFields(header.source).subagent).thread_spawn);
  const spawnedBy = asString(header.parent_thread_id ?? spawn.parent_thread_id);
  if (spawnedBy) {
    const task = asString(header.agent_path);
    return { ...meta, parent: { kind: 'subagent', id: spawnedBy }, title: task && basename(task) };
  }
  const forkedFrom = asString(header.forked_from_id);
  return { ...meta, parent: forkedFrom ? { kind: 'fork', id: forkedFrom } : undefined };
}

function* readPart(
  source: Source,
  part: Part,
  from: number,
  state: State,
  positionAt: (offset: number) => FilePosition,
): Events {
  let offset = from;
  let checkpointAt = from;
  const checkpoint = (): ReadEvent<Step> => {
    checkpointAt = offset;
    const own = positionAt(part.base || isCompressed(source.file) ? source.bytes : offset);
    const cursor: Cursor = { own, base: part.base, offset, state: structuredClone(state) };
    return { kind: 'checkpoint', cursor };
  };

  for (const line of rolloutLines(part.file, from, (bytes) => (addsNothing(bytes, state) ? '' : undefined))) {
    if (line.kind === 'bad') yield { kind: 'skipped', reason: line.reason };
    else if ((asNumber(line.row.ordinal) ?? -1) >= part.endOrdinal) break;
    else yield* rowEvents(() => readRow(line.row, part.base ? [line.span[0], part.base] : [line.span[0]], state));
    offset = line.end;
    if (offset - checkpointAt >= CHECKPOINT_BYTES) yield checkpoint();
  }
  if (!part.base) yield checkpoint();
}

export function* parse(source: Source, cursor: Json | undefined): Events {
  const { home, title } = detailOf(source);
  const own: Part = { file: source.file, endOrdinal: Infinity };
  const positionAt = trackPositions(source.file);
  const saved = cursor as Cursor | undefined;
  const usable = saved && saved.offset > 0 && continuesFrom(source.file, saved.own) ? saved : undefined;

  // An append needs neither the header nor the earlier rollouts.
  const header = usable && !usable.base ? undefined : readHeader(source.file);
  const earlier = earlierParts(home, header);
  const parts = [...earlier.parts, own];
  const resumeAt = usable ? parts.findIndex((part) => part.base === usable.base) : -1;
  const resumed = resumeAt === -1 ? undefined : usable;

  if (saved && !resumed) yield { kind: 'restart' };
  const meta = header && headerMeta(header);
  if (meta) yield { kind: 'meta', meta };
  if (title) yield { kind: 'meta', meta: { title } };
  if (!resumed && !earlier.complete) yield { kind: 'step', step: { type: 'gap' } };

  const state = resumed ? structuredClone(resumed.state) : initialState(source.id, meta?.parent?.kind === 'subagent');
  for (const [index, part] of parts.entries()) {
    if (index < resumeAt) continue;
    // Wherever the earlier rollouts went, this one starts in the folder that its own header names.
    if (part === own && parts.length > 1 && meta?.cwd) yield { kind: 'meta', meta: { cwd: meta.cwd } };
    yield* readPart(source, part, resumed && index === resumeAt ? resumed.offset : 0, state, positionAt);
  }
}
