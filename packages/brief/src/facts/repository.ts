import { type Fact, NOW, type UncommittedFile } from './fact.ts';

const SHORT_HASH_CHARS = 7;

export interface Repository {
  branch?: string;
  /** Those made on this branch while the session ran, by anyone, from the latest. */
  commits?: { hash: string; parent?: string; subject: string; isPushed?: boolean }[];
  /** Relative to the session's folder. Missing where git cannot tell. */
  uncommitted?: UncommittedFile[];
}

/** Where git cannot be asked, the record still shows what the session has changed since it last committed. */
function sinceLastCommit(facts: Fact[]): Fact[] {
  const commit = facts.findLast(({ kind }) => kind === 'commit');
  const files = facts
    .filter((fact) => fact.kind === 'file')
    .filter(({ age }) => age.messages < (commit?.age.messages ?? Number.POSITIVE_INFINITY));
  const age = { ...NOW, turns: files.at(-1)?.age.turns ?? 0 };
  // With no commit at all, Files names them.
  const paths = commit ? files.map(({ path }) => path) : [];
  return files.length > 0 ? [{ kind: 'uncommitted', id: 'git', sources: [], age, paths }] : [];
}

/** What git says of the work. Commits and changes that the session did not make are not its own. */
export function repositoryFacts({ commits = [], uncommitted }: Repository, facts: Fact[]): Fact[] {
  if (!uncommitted && commits.length === 0) return sinceLastCommit(facts);
  const made = facts.filter((fact) => fact.kind === 'commit');
  const own = commits.filter(({ hash, subject }) =>
    made.some((commit) => commit.subject === subject || commit.hash?.startsWith(hash.slice(0, SHORT_HASH_CHARS))),
  );
  const changed = new Set(facts.flatMap((fact) => (fact.kind === 'file' && fact.touch !== 'read' ? fact.path : [])));
  const base = { sources: [], age: NOW };
  const git: Fact = {
    kind: 'git',
    id: 'git',
    ...base,
    commits: own.map(({ hash }) => hash),
    // A range must not take in someone else's commit.
    base: own.every((commit, index) => index === 0 || own[index - 1]?.parent === commit.hash)
      ? own.at(-1)?.parent
      : undefined,
    unpushed: own.some(({ isPushed }) => isPushed === undefined)
      ? undefined
      : own.filter(({ isPushed }) => !isPushed).length,
    uncommitted: (uncommitted ?? []).filter(({ path }) => changed.has(path)),
  };
  const others = (uncommitted ?? [])
    .filter(({ path }) => !changed.has(path))
    .map(({ path }): Fact => ({ kind: 'file', id: `file:${path}`, ...base, path, touch: 'uncommitted', isNew: false }));
  return [...(own.length + git.uncommitted.length > 0 ? [git] : []), ...others];
}
