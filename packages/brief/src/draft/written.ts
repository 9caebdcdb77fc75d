import { oneLine, type WrittenItem, type WrittenSection } from '@baton/session';
import { type Fact, type FactOf, isBinding, NOW, sectionOf } from '../facts/fact.ts';
import { unique } from '../facts/facts.ts';
import { WORDING } from '../phrase/wording.ts';
import type { Vault } from '../secrets/vault.ts';
import { isTimeline, type Section, tagOf } from '../sections.ts';
import { keepStart } from '../text/cut.ts';
import { hash } from '../text/hash.ts';
import { coverage, sharedTerms, type Terms, termsOf } from '../text/terms.ts';
import { itemOf, wordsOf } from './item.ts';
import type { BriefDraft, Overrides, Written } from './model.ts';

const MAX_ITEMS = 300;
const MAX_ITEM_CHARS = 1200;
const MAX_TAGS = 3;
const SOME_WORDS = 0.3;
const MOST_WORDS = 0.6;

/** What is not the user's own words, or not in the record, says so. */
const PLACES: Partial<Record<WrittenSection, [Section, lead: string]>> = {
  request: ['request', 'In hand: '],
  requirements: ['decisions', WORDING.required],
  inferred: ['learnt', WORDING.inferred],
};

const termsOfFact = (fact: Fact): Terms => termsOf(wordsOf(itemOf(fact)));

const citesSame = (a: Pick<Fact, 'sources'>, b: Fact): boolean =>
  a.sources.some((source) => b.sources.some((other) => tagOf(other) === tagOf(source)));

/** Whether a model's line makes a fact's point. One word in common is not enough: a list of todos has one source. */
function restates(line: FactOf<'line'>, fact: Fact): boolean {
  if (!citesSame(line, fact) || (line.section !== sectionOf(fact) && !isTimeline(sectionOf(fact)))) return false;
  const terms = termsOfFact(fact);
  const shared = sharedTerms(terms, termsOf(line.text));
  return shared >= Math.min(terms.size, 2) && shared >= Math.min(terms.size, termsOf(line.text).size) * SOME_WORDS;
}

const callsItDone = (line: FactOf<'line'>, fact: Fact): boolean =>
  line.section === 'done' &&
  fact.kind === 'failure' &&
  !fact.isLeftBehind &&
  (citesSame(line, fact) || line.text.includes(`\`${fact.command}\``));

/** Keeps what can be traced to the session, and what the user has not already deleted in other words. */
export function checkWritten(items: WrittenItem[], draft: BriefDraft, overrides: Overrides, vault: Vault): Written[] {
  const removed = [...draft.facts, ...draft.written].filter(({ id }) => overrides.removed.includes(id));
  const numbersOf = (facts: Fact[]): Set<number> =>
    new Set(facts.flatMap(({ sources }) => sources.flatMap(({ n, ref }) => (ref ? [] : n))));
  const cited = numbersOf(draft.facts);
  const typed = numbersOf(
    draft.facts.filter(
      (fact) => ['rule', 'request'].includes(fact.kind) || (fact.kind === 'user' && !fact.isFromParent),
    ),
  );
  const lines = items.slice(0, MAX_ITEMS).flatMap((item): Written[] => {
    const [section, lead] = PLACES[item.section] ?? [
      item.section === 'retire' ? 'more' : (item.section as Section),
      '',
    ];
    const numbers = [...new Set(item.sources)].filter((n) => (section === 'constraints' ? typed : cited).has(n));
    const sources = numbers.slice(0, MAX_TAGS).map((n) => ({ n }));
    const text = keepStart(oneLine(vault.conceal(item.text).replace(/ ?\[(?:\w+:)?m\d+\]/g, '')), MAX_ITEM_CHARS);
    if (text === '' || (section === 'constraints' && sources.length === 0)) return [];
    const retires = item.section === 'retire' || undefined;
    const line: Written = {
      kind: 'line',
      id: `written:${hash(text)}`,
      sources,
      age: NOW,
      section,
      text: lead + text,
      by: 'model',
      retires,
    };
    const isFalse = draft.facts.some((fact) => callsItDone(line, fact));
    return isFalse || removed.some((gone) => gone.id !== line.id && restates(line, gone)) ? [] : [line];
  });
  return unique(lines);
}

/** Says each thing once: what binds the next agent wins over a model's line, and a model's line over any other claim. */
export function withWritten(facts: Fact[], written: Written[]): Fact[] {
  if (written.length === 0) return facts;
  const addsNothing = (line: Written): boolean =>
    facts.some(
      (fact) =>
        isBinding(fact) && restates(line, fact) && coverage(termsOf(line.text), termsOfFact(fact)) >= MOST_WORDS,
    );
  const lines = written.filter((line) => !line.retires && !addsNothing(line));
  const isRetired = (fact: Fact): boolean =>
    written.some(
      (line) =>
        line.retires &&
        coverage(termsOf(line.text), termsOfFact(fact)) >= MOST_WORDS &&
        (citesSame(line, fact) || fact.age.sessions > 0),
    );
  const isReplaced = (fact: Fact): boolean => fact.kind !== 'request' && lines.some((line) => restates(line, fact));
  const kept = facts.filter(
    (fact) =>
      isBinding(fact) || isTimeline(sectionOf(fact)) || fact.kind === 'file' || !(isRetired(fact) || isReplaced(fact)),
  );
  // A later constraint wins, so they must stay in the order in which they were said.
  const saidAt = (fact: Fact): number =>
    sectionOf(fact) === 'constraints' && !fact.sources.at(-1)?.ref ? (fact.sources.at(-1)?.n ?? 0) : 0;
  return [...kept, ...lines].sort((a, b) => saidAt(a) - saidAt(b));
}
