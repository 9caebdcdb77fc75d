import type { Fields } from '@baton/session';

export interface SessionInfo {
  directory?: string;
  title?: string;
  /** Set for a subagent. A fork has no link. */
  parentId?: string;
  created: number;
  /** An `/undo` that the next prompt will make final. */
  revert: Fields;
}

/** A message or a part. `data` is undefined if it is not a JSON object. */
export interface StoredRecord {
  id: string;
  data: Fields | undefined;
}

export interface StoredMessage extends StoredRecord {
  created: number;
}

/** One session, in the database or in the older JSON files. */
export interface StoredSession {
  info: SessionInfo;
  /** In order, from those created at a given time on. */
  messages(since: number): Iterable<StoredMessage>;
  countBefore(time: number): number;
  parts(messageId: string): StoredRecord[];
  /** The older sessions that hold this one's first message, oldest first, and how many of its messages each holds. */
  originals(): { id: string; shared: number }[];
  close(): void;
}
