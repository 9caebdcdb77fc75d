import type { Secret, Vault } from '../secrets/vault.ts';
import { isTimeline } from '../sections.ts';
import { gist } from '../text/cut.ts';
import { inheritedFacts, type SentBrief } from './chain/inherit.ts';
import { type Fact, type FactOf, NOW, sectionOf } from './fact.ts';
import { type History, type Reading, readingOf } from './reading.ts';
import { type Repository, repositoryFacts } from './repository.ts';
import { timelineOf } from './timeline.ts';
import { openQuestion, requestsIn } from './user/request.ts';
import { rulesIn } from './user/rules.ts';
import { fileFacts, openFacts, runFacts, skillFacts, uncheckedFacts } from './work.ts';

export interface Evidence extends History {
  /** `id` is the agent's own id of the subagent's session. */
  subagents?: (History & { id: string; ref: string })[];
  /** By handoff id, for the briefs that the session was given. */
  sentBriefs?: Map<string, SentBrief>;
  /** Those that any message of the session gives away. */
  secrets?: Secret[];
  /** The sessions that are handed off with it, in the order of the context's `others`. */
  others?: Evidence[];
}

export function unique<Entry extends { id: string }>(entries: Entry[]): Entry[] {
  const byId = new Map<string, Entry>();
  for (const entry of entries) if (!byId.has(entry.id)) byId.set(entry.id, entry);
  return [...byId.values()];
}

/** What subagents changed, what they did that must not be repeated, and what they left failing if nobody has checked since. */
function delegatedFacts({ subagents = [] }: Evidence, { scan, messageAt, vault, cwd, clean, at }: Reading): Fact[] {
  return subagents.flatMap(({ id, ref, ...history }) => {
    const mark = scan.subagents.get(id);
    // One that started after the last message is not part of a handoff "as of" that message.
    if (!mark && (history.scan.startedAt ?? 0) > (scan.endedAt ?? 0)) return [];
    const call = mark && messageAt(mark);
    const subagent =
      call?.kind === 'tool' && call.action.type === 'subagent' ? gist(clean(call.action.description), 60) : '';
    const age = mark ? at('', mark).age : { ...NOW, messages: scan.position };
    const isCurrent = mark !== undefined && age.turns === 0 && mark.position > scan.runs.lastCheck;
    const reading = readingOf(history, vault, cwd);
    const runs = runFacts(reading)
      .filter((fact) => fact.kind === 'effect' || (isCurrent && sectionOf(fact) === 'failed'))
      .map((fact) => ({
        ...fact,
        id: `${ref}:${fact.id}`,
        sources: fact.sources.map((source) => ({ ...source, ref })),
      }));
    const files = fileFacts(reading).filter(({ touch }) => touch !== 'read');
    const sources = mark ? at('', mark).sources : [];
    return [...runs, ...files.map((file) => ({ ...file, sources }))].map((fact) => ({ ...fact, age, subagent }));
  });
}

/** All that a brief could say of a session. Of two facts with one id the first stands, so claims come before the timeline. */
export function factsOf(
  evidence: Evidence,
  vault: Vault,
  cwd: string | undefined,
  repository: Repository = {},
): Fact[] {
  const reading = readingOf(evidence, vault, cwd);
  const timeline = timelineOf(reading);
  const open = openFacts(reading);
  const inherited = inheritedFacts(reading, [...timeline, ...open], evidence.sentBriefs ?? new Map());
  const rules = rulesIn(
    timeline.filter((fact) => fact.kind === 'user'),
    inherited.filter((fact) => fact.kind === 'rule'),
  );

  const earlier = inherited.filter((fact) => fact.kind === 'request');
  const requests = requestsIn(timeline, evidence.scan, earlier.length > 0);
  const hasNow = requests.some(({ which }) => which === 'now');
  const overtaken = (request: FactOf<'request'>): Fact =>
    !hasNow || request.which === 'first'
      ? request
      : earlier.length > 1
        ? { ...request, kind: 'user' }
        : { ...request, which: 'first' };

  const delegated = delegatedFacts(evidence, reading);
  const touched = fileFacts(reading);
  const changed = touched.filter(({ touch }) => touch !== 'read');
  const files = unique([...changed, ...delegated.filter((fact) => fact.kind === 'file')]);
  const facts = unique([
    ...requests,
    ...earlier.map(overtaken),
    ...rules,
    ...files,
    ...repositoryFacts(repository, [...timeline, ...files]),
    ...inherited.filter(({ kind }) => kind !== 'rule'),
    ...touched.filter(({ touch }) => touch === 'read'),
    ...runFacts(reading),
    ...delegated,
    ...uncheckedFacts(reading, files),
    ...open,
    ...openQuestion(timeline),
    ...skillFacts(reading),
    ...timeline,
  ]);
  const isEvent = (fact: Fact): boolean => isTimeline(sectionOf(fact));
  return [
    ...facts.filter((fact) => !isEvent(fact)),
    ...facts.filter(isEvent).sort((a, b) => b.age.messages - a.age.messages),
  ];
}
