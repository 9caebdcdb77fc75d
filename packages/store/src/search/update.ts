import { MAX_MESSAGE_NUMBER } from '../ids.ts';
import { messagesIn, revisedSince, runsOf } from '../messages/read.ts';
import { appendNumbers, type Run, sortRuns, subtractRuns } from '../messages/runs.ts';
import { type Index, inSnapshot, perIndex } from '../open-index.ts';
import { TITLE_SQL } from '../sessions/session.ts';
import { type Document, firstDocumentId, messageDocument, TITLE_NUMBER, titleDocument } from './documents.ts';
import type { Coverage } from './schema.ts';

/** The text in one transaction. FTS5 writes a segment for each, so small ones cost more merging. */
const BATCH_CHARS = 4_000_000;
const SMALL_BATCH_CHARS = 10_000;

const EVERYTHING: Run = [TITLE_NUMBER, MAX_MESSAGE_NUMBER];
const TITLE: Run = [TITLE_NUMBER, TITLE_NUMBER];

type Version = Pick<Coverage, 'session' | 'addedAt' | 'revision' | 'title'>;

/** What must happen to one session's documents. It is worked out without the write lock. */
interface Plan {
  session: number;
  before: Coverage | undefined;
  after: Coverage | undefined;
  removed: Run[];
  added: Document[];
  chars: number;
}

const statements = perIndex(({ sqlite, fullText }) => {
  const versions = `
    select row_id as session, added_at as addedAt, revision, ${TITLE_SQL} as title
    from sessions where not shadowed and not empty`;
  const coverages = 'select session, added_at as addedAt, revision, title, runs, complete from coverage';
  return {
    versions: sqlite.prepare<[], Version>(versions),
    version: sqlite.prepare<[number], Version>(`${versions} and row_id = ?`),
    coverages: fullText.prepare<[], Coverage>(coverages),
    coverage: fullText.prepare<[number], Coverage>(`${coverages} where session = ?`),
    saveCoverage: fullText.prepare<[Coverage]>(
      'insert or replace into coverage values (:session, :addedAt, :revision, :title, :runs, :complete)',
    ),
    dropCoverage: fullText.prepare<[number]>('delete from coverage where session = ?'),
    add: fullText.prepare<[bigint, string]>('insert into documents (rowid, text) values (?, ?)'),
    remove: fullText.prepare<[bigint, bigint]>('delete from documents where rowid >= ? and rowid < ?'),
  };
});

const isCurrent = (coverage: Coverage | undefined, version: Version): boolean =>
  coverage?.complete === 1 &&
  coverage.addedAt === version.addedAt &&
  coverage.revision === version.revision &&
  coverage.title === version.title;

/** The sessions whose full text is missing, out of date or no longer wanted, newest first. */
export function unsearchableSessions(index: Index): number[] {
  const { versions, coverages } = statements(index);
  const stale = new Map<number, Coverage | undefined>(coverages.all().map((coverage) => [coverage.session, coverage]));
  for (const version of versions.all()) {
    const coverage = stale.get(version.session);
    if (isCurrent(coverage, version)) stale.delete(version.session);
    else stale.set(version.session, coverage);
  }
  return [...stale.keys()].sort((a, b) => a - b);
}

/** Only what is in a view is searchable, so a dead branch is not found. */
function planFor(index: Index, session: number, budgetChars: number): Plan | undefined {
  const before = statements(index).coverage.get(session);
  const version = statements(index).version.get(session);
  if (!version) return before && { session, before, after: undefined, removed: [EVERYTHING], added: [], chars: 0 };
  if (isCurrent(before, version)) return undefined;

  const stored = { rowId: session };
  const wanted = sortRuns([...runsOf(index, stored, 'history'), ...runsOf(index, stored, 'live')]);
  const usable = before?.addedAt === version.addedAt ? before : undefined;
  const held: Run[] = JSON.parse(usable?.runs ?? '[]');
  const revised = usable ? revisedSince(index, stored, usable.revision) : [];
  const outdated = sortRuns([...subtractRuns(held, wanted), ...appendNumbers([], revised)]);
  const kept = subtractRuns(held, outdated);
  const retitled = usable?.title !== version.title;

  const added = retitled ? [titleDocument(session, version.title)] : [];
  const numbers: number[] = [];
  let chars = 0;
  for (const message of messagesIn(index, stored, subtractRuns(wanted, kept))) {
    if (chars >= budgetChars) break;
    const document = messageDocument(session, message);
    added.push(document);
    numbers.push(message.n);
    chars += document.text.length;
  }

  const runs = JSON.stringify(sortRuns(appendNumbers(kept, numbers)));
  const after = { ...version, runs, complete: Number(chars < budgetChars) };
  const removed = usable ? [...(retitled ? [TITLE] : []), ...outdated] : before ? [EVERYTHING] : [];
  return { session, before, after, removed, added, chars };
}

/** Carries out the plans that no other process has overtaken, and returns them. */
function apply(index: Index, plans: Plan[]): Plan[] {
  const { coverage, saveCoverage, dropCoverage, add, remove } = statements(index);
  const valid = plans.filter(({ session, before }) => JSON.stringify(coverage.get(session)) === JSON.stringify(before));
  for (const { session, after, removed } of valid) {
    if (after) saveCoverage.run(after);
    else dropCoverage.run(session);
    for (const [first, last] of removed)
      remove.run(firstDocumentId(session, first), firstDocumentId(session, last + 1));
  }
  // FTS5 starts a new segment whenever an id is lower than the last, or another kind of statement comes between.
  for (const { added } of valid) for (const { id, text } of added) add.run(id, text);
  return valid;
}

const planAtOnce = (index: Index, session: number, budgetChars: number): Plan | undefined =>
  inSnapshot(index, () => planFor(index, session, budgetChars));

const applyAtOnce = (index: Index, plans: Plan[]): Plan[] =>
  plans.length > 0 ? index.fullText.transaction(apply).immediate(index, plans) : [];

/**
 * Makes the full text of these sessions agree with the index. After each transaction it yields the sessions that
 * the transaction changed, and how many are left.
 */
export function* updateFullText(index: Index, sessions: number[]): Generator<{ changed: number[]; left: number }> {
  const queue = sessions.toSorted((a, b) => b - a);
  while (queue.length > 0) {
    const plans: Plan[] = [];
    let budgetChars = BATCH_CHARS;
    for (let session = queue.pop(); session !== undefined; session = budgetChars > 0 ? queue.pop() : undefined) {
      const plan = planAtOnce(index, session, budgetChars);
      if (plan) plans.push(plan);
      budgetChars -= plan?.chars ?? 0;
    }
    const applied = new Set(applyAtOnce(index, plans));
    const unfinished = plans.filter((plan) => !applied.has(plan) || plan.after?.complete === 0);
    queue.push(...unfinished.map(({ session }) => session).reverse());
    yield { changed: [...applied].map(({ session }) => session), left: queue.length };
  }
}

/** Brings titles and removals up to date at once, and leaves any long work to the indexer. */
export function touchUpFullText(index: Index, sessions: number[]): void {
  const plans = sessions.flatMap((session) => planAtOnce(index, session, SMALL_BATCH_CHARS) ?? []);
  applyAtOnce(index, plans);
}

/** Makes the next update write these sessions' full text anew, as it does for a row id that another session has taken. */
export function outdateFullText({ fullText }: Index, sessions: number[]): void {
  const outdate = 'update coverage set added_at = 0 where session in (select value from json_each(?))';
  fullText.prepare(outdate).run(JSON.stringify(sessions));
}

/** FTS5 only notes that a document was removed, and keeps its words until their segment is next merged. */
export function purgeRemovedWords({ fullText }: Index): void {
  fullText.exec("insert into documents (documents) values ('optimize')");
}
