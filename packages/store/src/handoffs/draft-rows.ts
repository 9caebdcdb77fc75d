import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import type { BetterSQLite3Database } from 'drizzle-orm/better-sqlite3';
import { drafts, draftVersions } from './schema.ts';

const MAX_VERSIONS = 100;
/** A burst of typing saves many times. One version a minute is enough to go back to. */
const MERGE_WINDOW_MS = 60_000;

export type VersionRow = typeof draftVersions.$inferSelect;

export interface NewVersion {
  version: number;
  label: string;
  content: unknown;
  /** It may take the place of a recent version with the same label. */
  mergeable: boolean;
}

/** The store keeps a draft's content as it is given. Its shape is the brief's business. */
export interface DraftRows {
  get(handoffId: string): unknown;
  put(handoffId: string, content: unknown): void;
  /** Newest first. */
  versions(handoffId: string, limit?: number): VersionRow[];
  addVersion(handoffId: string, version: NewVersion): void;
}

export function draftRows(db: BetterSQLite3Database): DraftRows {
  const ofHandoff = (handoffId: string) => eq(draftVersions.handoffId, handoffId);
  return {
    get: (handoffId) => db.select().from(drafts).where(eq(drafts.handoffId, handoffId)).get()?.content,
    put(handoffId, content) {
      db.insert(drafts)
        .values({ handoffId, content })
        .onConflictDoUpdate({ target: drafts.handoffId, set: { content: sql`excluded.content` } })
        .run();
    },
    versions: (handoffId, limit = MAX_VERSIONS) =>
      db
        .select()
        .from(draftVersions)
        .where(ofHandoff(handoffId))
        .orderBy(desc(draftVersions.version))
        .limit(limit)
        .all(),
    addVersion(handoffId, { mergeable, ...version }) {
      const earlier = db
        .select({ version: draftVersions.version, label: draftVersions.label, savedAt: draftVersions.savedAt })
        .from(draftVersions)
        .where(ofHandoff(handoffId))
        .orderBy(desc(draftVersions.version))
        .all();
      const savedAt = Date.now();
      const [last] = earlier;
      const windowOf = (time: number): number => Math.floor(time / MERGE_WINDOW_MS);
      const merges = mergeable && last?.label === version.label && windowOf(last.savedAt) === windowOf(savedAt);
      // The first version always stays: it is the draft as the rules wrote it.
      const outdated = (merges ? [last] : earlier.slice(MAX_VERSIONS - 2, -1)).map((row) => row.version);
      db.delete(draftVersions)
        .where(and(ofHandoff(handoffId), inArray(draftVersions.version, outdated)))
        .run();
      db.insert(draftVersions)
        .values({ ...version, handoffId, savedAt })
        .run();
    },
  };
}
