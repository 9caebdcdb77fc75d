import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createAgents } from '@baton/agents';
import { createIndexer, type Index, type IndexedSession, openIndex, sessionsInFile } from '@baton/store';
import { ROOT } from '../../support/needs.ts';
import { publicFiles } from '../../support/public-sessions.ts';
import { hostFor } from '../../support/read-session.ts';
import { hashFile } from '../../support/world.ts';

const KEY_CHARS = 8;

export interface Corpus {
  index: Index;
  /** The labels' name for a session or, for a subagent, for its parent. */
  keyOf(session: IndexedSession): string;
}

/** Every public session in one index, as if they were all one person's. */
export async function withCorpus<Result>(use: (corpus: Corpus) => Result): Promise<Result> {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'baton-eval-')));
  const index = openIndex(join(home, 'data'), join(ROOT, 'packages/store/migrations'));
  try {
    const placed = publicFiles().map(({ file, placeIn }) => ({
      key: hashFile(file).slice(0, KEY_CHARS),
      file: placeIn(home),
    }));
    const readers = createAgents(hostFor(home)).map(({ reader }) => reader);
    await createIndexer(index, {
      readers,
      extraFolders: () => [],
      findSecrets: () => [],
      findFiles: () => [],
    }).catchUp();
    const keys = new Map(placed.flatMap(({ key, file }) => sessionsInFile(index, file).map(({ id }) => [id, key])));
    const keyOf = ({ id, parentId, parentKind }: IndexedSession): string =>
      keys.get((parentKind === 'subagent' && parentId) || id) ?? id;
    return use({ index, keyOf });
  } finally {
    index.close();
    rmSync(home, { recursive: true, force: true });
  }
}
