import { type Relation, relation, type Statement, statementOf } from '../rules/relation.ts';
import { isTimeline } from '../sections.ts';
import { sharedTerms } from '../text/terms.ts';
import { type Fact, type FactOf, sectionOf } from './fact.ts';
import { unique } from './facts.ts';
import type { History } from './reading.ts';

const MAX_TAGS = 4;

/** One of several sessions that share a brief, read by itself. */
export interface SessionFacts extends History {
  ref: string;
  facts: Fact[];
}

interface Stated {
  rule: FactOf<'rule'>;
  session: string;
  statement: Statement;
}

/** Its ids become those that the fact has in any other session's brief, so that what two sessions know is said once. */
function tagged(fact: Fact, ref: string): Fact {
  const sources = fact.sources.map((source) => ({ ref, ...source }));
  const isOwn = fact.sources.some((source) => !source.ref);
  const isUntagged =
    ['git', 'uncommitted'].includes(fact.kind) || (fact.kind === 'file' && fact.touch !== 'uncommitted');
  if (isUntagged && fact.age.sessions === 0) {
    const session = sources[0]?.ref ?? ref;
    return { ...fact, id: `${session}:${fact.id}`, sources, session };
  }
  return { ...fact, id: isOwn && /:\d+$/.test(fact.id) ? `${ref}:${fact.id}` : fact.id, sources };
}

function disagree(later: Statement, earlier: Statement, kind: Relation): boolean {
  if (kind !== 'amends') return kind === 'replaces';
  const hasNewFigure = later.figures !== '' && earlier.figures !== '' && later.figures !== earlier.figures;
  return hasNewFigure || (later.isNegative !== earlier.isNegative && !later.isContrast && !earlier.isContrast);
}

function mergedRule(earlier: FactOf<'rule'>, later: FactOf<'rule'>): FactOf<'rule'> {
  const all = new Map([...earlier.sources, ...later.sources].map((source) => [`${source.ref} ${source.n}`, source]));
  // Each session's first mention comes before any second one.
  const sources = [...all.values()];
  const firsts = sources.filter(({ ref }, index) => sources.findIndex((other) => other.ref === ref) === index);
  return {
    ...(later.text.length > earlier.text.length ? later : earlier),
    score: Math.max(earlier.score, later.score),
    times: Math.max(earlier.times, later.times, sources.length),
    sources: [...new Set([...firsts, ...sources])].slice(0, Math.max(MAX_TAGS, firsts.length)),
  };
}

/**
 * Each rule once. What the user told one session does not revoke what they told another, so rules on one subject
 * stand together, and one that contradicts another says so. `rules` are in the order in which they were given.
 */
function joinRules(rules: Stated[]): Fact[] {
  const joined: Stated[] = [];
  for (const later of rules) {
    const related = joined.flatMap((earlier) => {
      const shared =
        earlier.session === later.session ? 0 : sharedTerms(earlier.statement.terms, later.statement.terms);
      const kind = shared > 0 && relation(later.statement, earlier.statement, shared, () => shared > 1);
      return kind ? { earlier, kind } : [];
    });
    const same = related.find(
      ({ earlier, kind }) =>
        earlier.rule.text === later.rule.text ||
        (kind === 'repeats' && !(later.statement.core?.isRestNeeded && earlier.statement.core?.isRestNeeded)),
    );
    if (same) {
      same.earlier.rule = { ...mergedRule(same.earlier.rule, later.rule), disagrees: same.earlier.rule.disagrees };
      continue;
    }
    const opposed = related.find(({ earlier, kind }) => disagree(later.statement, earlier.statement, kind))?.earlier;
    const neighbour = opposed ?? related.at(-1)?.earlier;
    const rule = opposed ? { ...later.rule, disagrees: opposed.rule.text } : later.rule;
    joined.splice(neighbour ? joined.indexOf(neighbour) + 1 : joined.length, 0, { ...later, rule });
  }
  return joined.map(({ rule }) => rule);
}

/**
 * The facts of several sessions as those of one brief. They may have run side by side, so none settles another's
 * failure or todo, and each keeps its own timeline. The one that ended last comes last.
 */
export function joinSessions(sessions: SessionFacts[]): Fact[] {
  const rules: (Stated & { at: number })[] = [];
  const rest: Fact[] = [];
  const told = new Map<string, string>();
  for (const { ref, facts, scan, messageAt } of sessions.toSorted(
    (a, b) => (a.scan.endedAt ?? 0) - (b.scan.endedAt ?? 0),
  )) {
    for (const own of facts) {
      const fact = tagged(own, ref);
      const source = own.sources.at(-1);
      const message = source && messageAt(source);
      if (fact.kind === 'rule' && sectionOf(fact) === 'constraints') {
        const statement = statementOf(fact.text, fact.score);
        rules.push({ rule: fact, session: ref, statement, at: message?.at ?? scan.startedAt ?? 0 });
        continue;
      }
      // A fork holds a copy of the messages that came before it.
      const event = message && isTimeline(sectionOf(fact)) ? `${fact.kind} ${message.at} ${message.text}` : undefined;
      if (event && (told.get(event) ?? ref) !== ref) continue;
      if (event) told.set(event, ref);
      rest.push(fact);
    }
  }
  const changed = new Set(
    rest.flatMap((fact) => (fact.kind === 'file' && fact.session && fact.touch !== 'read' ? fact.path : [])),
  );
  const isNews = (fact: Fact): boolean =>
    fact.kind === 'file'
      ? fact.touch !== 'uncommitted' || !changed.has(fact.path)
      : fact.kind !== 'session' || !sessions.some(({ ref }) => ref === fact.ref);
  return unique([...joinRules(rules.sort((a, b) => a.at - b.at)), ...rest.filter(isNews)]);
}
