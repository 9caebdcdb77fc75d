import { commitOf, filesTouchedBy, relativePath } from '@baton/brief/facts';
import type { ChangedFile, Changes, Commit, Edit } from '@baton/contract';
import { diffsByFile, type MessageOf } from '@baton/session';
import { type IndexedSession, messagesOfKinds } from '@baton/store';
import type { Baton } from '../baton.ts';
import { subagentsOf } from './browse-sessions.ts';
import { isoTime } from './present-session.ts';
import { cleanerOf, requireMessage } from './read-session.ts';

/** One call's dealing with one file. */
interface Touch {
  path: string;
  change: ChangedFile['change'] | 'read';
  edit: Edit;
}

type Source = Pick<Edit, 'ref' | 'n' | 'at'>;

function touchesOf(call: MessageOf<'tool'>, source: Source): Touch[] {
  const { action } = call;
  const touched = filesTouchedBy(call);
  if (action.type !== 'edit') {
    const edit = { ...source, part: null, addedLines: 0, removedLines: 0 };
    // A command that writes a file twice is shown once.
    const last = new Map(
      touched.map(({ path, touch }) => [`${touch === 'read'} ${path}`, { path, change: touch, edit }]),
    );
    return [...last.values()];
  }
  const paths = new Set(touched.map(({ path }) => path));
  return action.changes.flatMap(({ path, change, addedLines, removedLines }, part) =>
    paths.has(path) ? { path, change, edit: { ...source, part, addedLines, removedLines } } : [],
  );
}

function changedFile(path: string, touches: Touch[]): ChangedFile | undefined {
  const writes = touches.filter(({ change }) => change !== 'read');
  if (writes.length === 0) return undefined;
  // Some agents report any writing of a whole file as adding it, even of one that they have just read.
  const kept = touches[0]?.change === 'added' ? 'added' : 'modified';
  const edits = writes.map(({ edit }) => edit);
  return {
    path,
    change: writes.at(-1)?.change === 'deleted' ? 'deleted' : kept,
    addedLines: edits.reduce((sum, { addedLines }) => sum + addedLines, 0),
    removedLines: edits.reduce((sum, { removedLines }) => sum + removedLines, 0),
    edits,
  };
}

const outsideRank = ({ path }: ChangedFile): number => Number(/^(?:[/~]|\.\.\/|[A-Za-z]:)/.test(path));

/** The files that a session and its subagents changed, those in its folder first, and their commits, oldest first. */
export async function changesOf(baton: Baton, session: IndexedSession, reveal = false): Promise<Changes> {
  const calls: { at: number; touches: Touch[]; commit: Commit | undefined }[] = [];
  const authors = [session, ...subagentsOf(baton, session)];
  for (const author of authors) {
    const clean = cleanerOf(baton, author, reveal);
    for await (const call of messagesOfKinds(baton.index, author, 'history', ['read', 'edit', 'run'])) {
      if (call.kind !== 'tool') continue;
      const source = { ref: author.ref, n: call.n, at: isoTime(call.at) };
      const made = commitOf(call);
      const commit = made && { ...source, hash: made.hash ?? null, subject: clean(made.subject) };
      const touches = touchesOf(call, source).map((touch) => ({
        ...touch,
        path: relativePath(touch.path, session.cwd ?? undefined),
      }));
      calls.push({ at: call.at, touches, commit });
    }
  }
  if (authors.length > 1) calls.sort((a, b) => a.at - b.at);

  const byPath = new Map<string, Touch[]>();
  for (const touch of calls.flatMap(({ touches }) => touches)) {
    const touches = byPath.get(touch.path) ?? [];
    touches.push(touch);
    byPath.set(touch.path, touches);
  }
  const clean = cleanerOf(baton, session, reveal);
  const files = [...byPath].flatMap(([path, touches]) => changedFile(clean(path), touches) ?? []);
  return {
    files: files.sort((a, b) => outsideRank(a) - outsideRank(b) || a.path.localeCompare(b.path, 'en')),
    commits: calls.flatMap(({ commit }) => commit ?? []),
  };
}

/** One file's diff in a message or, where a shell command made the change, that command. */
export function textOfEdit(
  baton: Baton,
  author: IndexedSession,
  { n, part }: Pick<Edit, 'n' | 'part'>,
  reveal = false,
): string {
  const clean = cleanerOf(baton, author, reveal);
  const message = requireMessage(baton, author, n);
  const action = message.kind === 'tool' ? message.action : undefined;
  if (action?.type === 'edit') return clean(diffsByFile(action)[part ?? 0] ?? '');
  return action?.type === 'run' ? clean(action.command) : '';
}
