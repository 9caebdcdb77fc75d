import { createHash } from 'node:crypto';
import { READER_VERSION, type SessionKey, type Source } from '@baton/session';
import { idealSessionId } from '../ids.ts';
import { type Index, perIndex } from '../open-index.ts';
import type { Reading, SessionRow } from '../schema.ts';
import { UNTITLED } from './title.ts';

const REF_LENGTH = 6;
/** No i, l, o or u, which are misread. */
const REF_ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
/** A reference starts with a letter that is no hex digit, so it is never also the prefix of a UUID. */
const REF_INITIALS = 'ghjkmnpqrstvwxyz';

const statements = perIndex(({ sqlite }) => ({
  refTaken: sqlite.prepare<[string]>('select 1 from sessions where ref = ?'),
  rowIdTaken: sqlite.prepare<[number]>('select 1 from sessions where row_id = ?'),
  /** Ids that are known to be taken. Thousands of files that were copied in one minute would each walk past them. */
  taken: { from: 0, to: 0 },
}));

export function refOf({ agent, id }: SessionKey, length: number): string {
  const hash = createHash('sha256').update(`${agent}:${id}`).digest().subarray(0, length);
  return Array.from(hash, (byte, position) => {
    const alphabet = position === 0 ? REF_INITIALS : REF_ALPHABET;
    return alphabet[byte % alphabet.length];
  }).join('');
}

/** On a collision, the later session takes more of its hash. */
function newRef(index: Index, key: SessionKey): string {
  for (let length = REF_LENGTH; ; length++) {
    const ref = refOf(key, length);
    if (!statements(index).refTaken.get(ref)) return ref;
  }
}

function newRowId(index: Index, modifiedAt: number): number {
  const { rowIdTaken, taken } = statements(index);
  const ideal = idealSessionId(modifiedAt);
  let rowId = ideal >= taken.from && ideal <= taken.to ? taken.to : ideal;
  while (rowIdTaken.get(rowId)) rowId++;
  Object.assign(taken, { from: ideal, to: rowId });
  return rowId;
}

/** `copy` is a known source with the same id, whose reference and titles the new one shares. */
export function newSession(index: Index, agent: string, source: Source, copy: SessionRow | undefined): SessionRow {
  const { id, file, bytes, modifiedAt } = source;
  const now = Date.now();
  return {
    rowId: newRowId(index, modifiedAt),
    agent,
    id,
    ref: copy?.ref ?? newRef(index, { agent, id }),
    file,
    addedAt: now,
    stamp: null,
    readerVersion: READER_VERSION,
    bytes,
    modifiedAt,
    // Unlike 0, this also differs from the revisions of an index that was set aside.
    revision: now,
    gone: false,
    shadowed: copy !== undefined,
    empty: true,
    renamedTitle: copy?.renamedTitle ?? null,
    agentTitle: null,
    suggestedTitle: copy?.suggestedTitle ?? null,
    fallbackTitle: UNTITLED,
    cwd: null,
    project: null,
    branch: null,
    model: null,
    effort: null,
    contextTokens: null,
    contextWindow: null,
    createdAt: modifiedAt,
    updatedAt: modifiedAt,
    messageCount: 0,
    compactions: 0,
    stop: null,
    limitResetsAt: null,
    lastHandoffId: null,
    warning: null,
    problem: null,
    parentId: null,
    parentKind: null,
    origin: null,
    copiedUpTo: 0,
  };
}

export const newReading = (session: number): Reading => ({
  session,
  batchCount: 0,
  resolvedBatches: null,
  history: [],
  live: [],
  lost: [],
  meta: {},
  skipped: {},
  detail: null,
  cursor: null,
  tail: null,
});
