import { asFields, asList, asString, type Fields } from '@baton/session';
import type { Link, Preserved } from './tree.ts';

const MAX_REPLY_ROWS = 100;
const CONVERSATION_TYPES = new Set<unknown>(['user', 'assistant', 'system', 'attachment']);

export type LinkState = {
  /** The latest row of the file. */
  last?: string;
  /** The rows of the reply in progress: its blocks, their results, and what was attached to them. */
  reply: string[];
  replyId?: string;
  /** The latest row that warns the model of a local command. */
  caveat?: string;
};

function preservedBy(metadata: Fields): Preserved | undefined {
  const listed = asFields(metadata.preservedMessages);
  const { anchorUuid, headUuid, tailUuid } = asFields(metadata.preservedSegment);
  if (typeof listed.anchorUuid === 'string') {
    return { anchor: listed.anchorUuid, ids: asList(listed.uuids).flatMap((id) => asString(id) ?? []) };
  }
  const [anchor, from, to] = [anchorUuid, headUuid, tailUuid].map(asString);
  return anchor && from && to ? { anchor, from, to } : undefined;
}

function compactionLink(row: Fields, id: string, last: string | undefined): Link {
  const preserved = preservedBy(asFields(row.compactMetadata));
  // The logical parent of a partial summary lies before the last turns, which belong in the history too.
  const before = preserved ? last : (asString(row.logicalParentUuid) ?? last);
  return { id, compaction: true, before, preserved };
}

const continuesReply = (row: Fields): boolean =>
  row.type !== 'user' ||
  row.isMeta === true ||
  asFields(asList(asFields(row.message).content)[0]).type === 'tool_result';

/**
 * A row's place in the tree. Parallel calls and their results fan out into side branches that the agent still sends,
 * so the rows of one reply are chained in the order of the file.
 */
export function linkRow(row: Fields, id: string, state: LinkState): Link {
  const { last, reply } = state;
  state.last = id;
  if (row.subtype === 'compact_boundary') {
    state.reply = [];
    return compactionLink(row, id, last);
  }

  // Links are kept by the hundred thousand, so they share the id of the last row instead of holding a copy.
  const written = row.parentUuid === undefined || row.parentUuid === last ? last : asString(row.parentUuid);
  const inReply = written !== undefined && reply.includes(written);
  const link: Link = { id, parent: inReply ? reply.at(-1) : written, keys: undefined };
  if (!CONVERSATION_TYPES.has(row.type)) link.aside = true;
  // Version 1 writes its caveat once and hangs every later local command from it, which only looks like a rewind.
  if (written !== undefined && written === state.caveat && written !== last) link.before = last;

  const { id: replyId, content } = asFields(row.message);
  if (row.type === 'assistant' && !(inReply && replyId === state.replyId)) {
    state.reply = [id];
    state.replyId = asString(replyId);
  } else if (!continuesReply(row)) state.reply = [];
  else if (inReply && reply.push(id) > MAX_REPLY_ROWS) reply.shift();
  if (row.isMeta && asString(content)?.startsWith('Caveat: ')) state.caveat = id;
  return link;
}
