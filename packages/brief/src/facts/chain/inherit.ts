import { type Entry, findBrief, type ParsedBrief } from '../../scan/batons-text.ts';
import type { Mark } from '../../scan/marks.ts';
import type { Secret } from '../../secrets/vault.ts';
import { isTimeline } from '../../sections.ts';
import { gist } from '../../text/cut.ts';
import { hash } from '../../text/hash.ts';
import { type Fact, NOW, sectionOf } from '../fact.ts';
import type { Reading } from '../reading.ts';
import { carriedOn } from './carry.ts';
import { factOfLine } from './lines.ts';

const LISTED_SESSIONS = 3;
const TITLE_CHARS = 80;

/** What Baton stored of a brief that it made. */
export interface SentBrief {
  /** Without those that the user took out. */
  facts: Fact[];
  /** The ids of the facts on each line that Baton wrote. */
  lines: Map<string, string[]>;
  secrets: Secret[];
}

/** The stored facts that the text still stands for, and the lines that Baton does not know. */
function factsOf(brief: ParsedBrief, sent: SentBrief | undefined, mark: Mark, { vault, at }: Reading): Fact[] {
  const isKnown = ({ lines }: Entry): boolean => lines.every((line) => sent?.lines.has(line));
  const shown = new Set([...(sent?.lines.values() ?? [])].flat());
  const present = new Set(brief.entries.filter(isKnown).flatMap(({ lines }) => sent?.lines.get(lines[0] ?? '') ?? []));
  const isWanted = (fact: Fact): boolean =>
    shown.has(fact.id) ? present.has(fact.id) : !isTimeline(sectionOf(fact)) || ['user', 'rule'].includes(fact.kind);
  const ref = brief.origin?.ref;
  const stored = (sent?.facts ?? []).filter(isWanted).map((fact) => ({
    ...fact,
    id: ref && fact.sources.some((source) => !source.ref) && /:\d+$/.test(fact.id) ? `${ref}:${fact.id}` : fact.id,
    sources: fact.sources.map((source) => ({ ref, ...source })).filter((source) => source.ref),
  }));
  const unknown = brief.entries.filter((entry) => !isKnown(entry));
  const listed = brief.entries.flatMap(({ section, text }) => (section === 'earlier' ? text.split(' ', 1) : []));
  const parsed = unknown.map(({ section, text, sources }, index): Fact => {
    const from = sources[0]?.ref ?? ref;
    const sessions = from === ref ? 0 : listed.indexOf(from ?? '') + 1 || LISTED_SESSIONS + 1;
    const later = unknown.length - index;
    return {
      kind: 'line',
      id: `inherited:${hash(text)}`,
      // A line without a tag was typed into the draft, so its source is the brief itself.
      sources: sources.length > 0 ? sources : at('', mark).sources,
      age: { sessions, turns: Math.floor(later / 3), messages: later },
      section,
      text: vault.conceal(text),
      by: sources.length > 0 || section === 'files' || section === 'done' ? 'brief' : 'user',
    };
  });
  return [...stored, ...parsed].flatMap((fact) => (fact.kind === 'line' ? (factOfLine(fact) ?? []) : fact));
}

function lineage({ origin, title }: ParsedBrief, facts: Fact[], { vault }: Reading): Fact[] {
  const base = { sources: [], age: NOW };
  const parent = origin && { kind: 'session' as const, ...origin, title: gist(vault.conceal(title), TITLE_CHARS) };
  const sessions = [...(parent ? [parent] : []), ...facts.filter((fact) => fact.kind === 'session')];
  const counted = facts.find((fact) => fact.kind === 'older-sessions')?.count ?? 0;
  const count = counted + Math.max(sessions.length - LISTED_SESSIONS, 0);
  return [
    ...sessions
      .slice(0, LISTED_SESSIONS)
      .map((session): Fact => ({ ...session, ...base, id: `earlier:${session.ref}` })),
    ...(count > 0 ? [{ kind: 'older-sessions' as const, id: 'earlier:older', ...base, count }] : []),
  ];
}

/** The briefs and reports that a session was given. */
export const receivedBriefs = ({ scan, messageAt }: Pick<Reading, 'scan' | 'messageAt'>): [ParsedBrief, Mark][] =>
  scan.briefs.flatMap((mark) => {
    const brief = findBrief(messageAt(mark)?.text ?? '');
    return brief ? [[brief, mark]] : [];
  });

/** What carries on from those briefs, each fact with its first source. `own` are the session's own facts. */
export function inheritedFacts(reading: Reading, own: Fact[], sentBriefs: Map<string, SentBrief>): Fact[] {
  const briefs = receivedBriefs(reading);
  const parent = briefs.findLast(([brief]) => !brief.isReport)?.[0];
  return briefs.flatMap(([brief, mark]) => {
    // A later session that is part of this history speaks for itself.
    if (brief.isReport && reading.scan.turns.some(({ ref }) => ref && ref === brief.origin?.ref)) return [];
    const sent = brief.isReport ? undefined : sentBriefs.get(brief.handoffId);
    const facts = factsOf(brief, sent, mark, reading);
    const since = reading.at('', mark).age;
    const aged = facts.map(({ age, ...fact }): Fact => {
      const sessions = age.sessions + 1;
      return {
        ...(fact.kind === 'line' && fact.section === 'stopped' ? { ...fact, section: 'happened' } : fact),
        age: { sessions, turns: age.turns + since.turns + 1, messages: age.messages + since.messages + 1 },
      };
    });
    return [
      ...carriedOn(aged, own, reading.scan, mark, brief.isReport),
      ...(brief === parent ? lineage(brief, facts, reading) : []),
    ];
  });
}
