import { oneLine } from '@baton/session';
import { forms, type Item, recency, type Source, WORTH } from '../../item.ts';
import { gist } from '../../text/cut.ts';
import { hash } from '../../text/hash.ts';
import { TermIndex } from '../../text/term-index.ts';
import { similarity } from '../../text/terms.ts';
import { CUES } from './cues.ts';
import { isOwn, withoutBullet } from './prose.ts';
import { type Relation, relation, type Statement, statementOf } from './relation.ts';
import { type Remark, type Sentence, sentencesIn } from './remarks.ts';
import { isQuestion, MAYBE_RULE, NEAR_RULE, RULE } from './rule-score.ts';

/** One line among hundreds is not obeyed. The rest stay among the user's words. */
const MAX_CONSTRAINTS = 30;
const MAX_CANDIDATES = 150;
const MAX_TAGS = 3;
const MAX_AMENDMENTS = 2;
const MAX_LEAD_IN_CHARS = 60;
const RULE_CHARS = 700;
const SHORT_RULE_CHARS = 260;
const QUOTE_CHARS = 120;
const REPEAT_BONUS = 0.25;
const REVISION_BONUS = 0.15;

/** A rule as a brief lists it. */
export interface ListedRule {
  text: string;
  sources: Source[];
  times: number;
  replaces?: string;
  /** Later words that change it. They share its line, so that no budget can part them from it. */
  amendments: string[];
}

interface Rule extends ListedRule, Statement {
  /** The sentences that its line makes needless. */
  sentences: Sentence[];
  /** Later sentences about the same thing, which must not be left out while it is listed. */
  related: Sentence[];
}

/** The rules so far, in order. */
interface Candidates {
  rules: Rule[];
  byTerm: TermIndex<Rule>;
}

function enlist({ rules, byTerm }: Candidates, rule: Rule): void {
  rules.push(rule);
  byTerm.add(rule);
}

function candidatesOf(rules: Rule[]): Candidates {
  const candidates: Candidates = { rules: [], byTerm: new TermIndex() };
  for (const rule of rules) enlist(candidates, rule);
  return candidates;
}

/** A sentence that leans on its neighbour, as "Never do that again" or "Scratch that." does, takes it along. */
function withContext(sentences: Sentence[], index: number): Sentence[] {
  const [previous, sentence, next] = [sentences[index - 1], sentences[index], sentences[index + 1]];
  if (!sentence) return [];
  const isFree = (other: Sentence | undefined): other is Sentence =>
    other !== undefined && isOwn(other) && !isQuestion(other.text);
  const isLeadIn = sentence.text.length <= MAX_LEAD_IN_CHARS && CUES.retraction.test(sentence.cued);
  if (isLeadIn && isFree(next) && !sentence.text.endsWith('\n')) return [sentence, next];
  const leansBack = sentence.score >= RULE && (sentence.terms.size === 0 || CUES.deictic.test(sentence.cued));
  return leansBack && isFree(previous) && previous.score < RULE && !previous.text.endsWith('\n')
    ? [previous, sentence]
    : [sentence];
}

function* statementsOf({ n, sentences }: Remark): Iterable<Rule> {
  let last: Sentence | undefined;
  for (const [index, sentence] of sentences.entries()) {
    const asks = isQuestion(sentence.text) && sentence.score < MAYBE_RULE;
    if (sentence === last || !isOwn(sentence) || asks || /[:：]$/.test(sentence.text.trim())) continue;
    const group = withContext(sentences, index);
    last = group.at(-1);
    // Under "Never:", an item says the opposite of its words.
    const intro = /\b(?:never|not|don'?ts?|avoid|always)\W{0,4}$/i.test(sentence.listIntro?.slice(-20) ?? '')
      ? `${sentence.listIntro} `
      : '';
    const text = oneLine(intro + withoutBullet(group.map((member) => member.text).join('')));

    yield {
      text,
      sources: [{ n }],
      times: 1,
      amendments: [],
      sentences: group,
      related: [],
      ...statementOf(group),
    };
  }
}

function closest(
  { rules, byTerm }: Candidates,
  later: Rule,
  isRare: (term: string) => boolean,
): { rule: Rule; kind: Relation } | undefined {
  let best: { rule: Rule; kind: Relation; weight: number } | undefined;
  for (const [rule, shared] of byTerm.sharing(later.terms)) {
    const kind = relation(later, rule, shared, isRare);
    if (!kind) continue;
    const isSameMessage = rule.sentences.length > 0 && rule.sources.at(-1)?.n === later.sources[0]?.n;
    if (isSameMessage && kind !== 'repeats') continue;
    // What is hardly a rule is not listed, so whatever changes it can only stay beside it among the user's words.
    const isWeak = rule.score < NEAR_RULE && kind !== 'repeats';
    if (isWeak ? kind !== 'touches' : kind === 'touches') rule.related.push(...later.sentences);
    if (isWeak || kind === 'touches') continue;
    const weight = similarity(rule.terms, later.terms) + Math.min(rule.score, 1);
    const isEarlierEqual = weight === best?.weight && rules.indexOf(rule) < rules.indexOf(best.rule);
    if (weight > (best?.weight ?? 0) || isEarlierEqual) best = { rule, kind, weight };
  }
  return best;
}

function absorb(candidates: Candidates, later: Rule, isRare: (term: string) => boolean): void {
  const { rule, kind } = closest(candidates, later, isRare) ?? {};
  if (!rule) {
    if (later.score >= MAYBE_RULE) enlist(candidates, later);
    return;
  }
  if (kind === 'replaces') {
    candidates.rules.splice(candidates.rules.indexOf(rule), 1);
    candidates.byTerm.delete(rule);
    const score = Math.max(later.score, rule.score + REVISION_BONUS);
    enlist(candidates, {
      ...later,
      score,
      revises: false,
      replaces: rule.core?.text ?? rule.text,
      sentences: rule.core?.isRestNeeded ? later.sentences : [...rule.sentences, ...later.sentences],
    });
    return;
  }
  rule.sources.push(...later.sources);
  if (kind === 'repeats') {
    // Said again after it was amended, it stands as it was.
    rule.amendments = [];
    rule.times++;
    rule.score = Math.max(rule.score, later.score) + (rule.times === 2 && rule.score > MAYBE_RULE ? REPEAT_BONUS : 0);
    if (!later.core?.isRestNeeded) rule.sentences.push(...later.sentences);
  } else {
    rule.amendments = [...rule.amendments, later.text].slice(-MAX_AMENDMENTS);
    rule.score = Math.max(rule.score, later.score);
    // It may be a request as well, so it also stays where it was said, unless it is plainly a rule.
    (later.score >= RULE ? rule.sentences : rule.related).push(...later.sentences);
    for (const term of later.score >= RULE ? later.terms : []) rule.terms.add(term);
    candidates.byTerm.add(rule);
  }
}

function itemOf({ text, times, replaces, amendments, sources }: Rule, rank: number): Item {
  const line = (length: number): string =>
    [
      gist(text, length),
      times > 1 && `(said ${times === 2 ? 'twice' : `${times} times`})`,
      replaces && `(replaces "${gist(replaces, QUOTE_CHARS)}")`,
      ...amendments.map((amendment) => `(later: "${gist(amendment, length)}")`),
    ]
      .filter(Boolean)
      .join(' ');
  const tags = sources.filter(({ n, ref }, index) => sources[index - 1]?.n !== n || sources[index - 1]?.ref !== ref);
  const keepsComingBack = times > 1 || sources[0]?.ref !== undefined;
  return {
    id: `rule:${hash(text + amendments.join())}`,
    section: 'constraints',
    ...forms(line(RULE_CHARS), line(SHORT_RULE_CHARS)),
    sources: tags.length > MAX_TAGS ? [...tags.slice(0, 1), ...tags.slice(1 - MAX_TAGS)] : tags,
    worth: WORTH.constraint + rank,
    wholeWorth: WORTH.changedFile,
    standing: keepsComingBack && amendments.length === 0 ? text : undefined,
    essential: true,
  };
}

/** Of equals, the oldest and the newest stay: the first rules of a chain, and those of this session. */
function strongest(rules: Rule[], count: number): Rule[] {
  const place = (index: number): number => Math.abs(index - rules.length / 2) / rules.length / 1000;
  const ranked = rules
    .map((rule, index) => ({ rule, weight: Math.min(rule.score, 1) + place(index) }))
    .sort((a, b) => b.weight - a.weight);
  const kept = new Set(ranked.slice(0, count).map(({ rule }) => rule));
  return rules.filter((rule) => kept.has(rule));
}

/** The user's lasting rules, in order. Their sentences are marked as moved, so that nothing is said twice. */
export function constraintItems(remarks: Remark[], inherited: ListedRule[], isRare: (term: string) => boolean): Item[] {
  const distinct = [...new Map(inherited.map((rule) => [rule.text, rule])).values()];
  let candidates = candidatesOf(
    distinct.map((rule) => ({ ...rule, ...statementOf(sentencesIn(rule.text)), score: 1, sentences: [], related: [] })),
  );
  for (const remark of remarks) {
    for (const statement of statementsOf(remark)) {
      absorb(candidates, statement, isRare);
      if (candidates.rules.length > 2 * MAX_CANDIDATES + distinct.length)
        candidates = candidatesOf(strongest(candidates.rules, MAX_CANDIDATES + distinct.length));
    }
  }

  const { rules } = candidates;
  // An inherited rule has no message here to fall back on, so it is never displaced.
  const own = strongest(
    rules.filter((rule) => rule.score >= RULE && !rule.sources[0]?.ref),
    MAX_CONSTRAINTS,
  );
  const listed = rules.filter((rule) => own.includes(rule) || rule.sources[0]?.ref);
  for (const rule of rules) {
    for (const sentence of rule.sentences) sentence.score = Math.max(sentence.score, Math.min(rule.score, 1));
    for (const sentence of rule.related.slice(-MAX_AMENDMENTS))
      sentence.score = Math.max(sentence.score, NEAR_RULE + 0.1);
  }
  for (const rule of listed) for (const sentence of rule.sentences) sentence.moved = true;
  return listed.map((rule, index) =>
    itemOf(rule, Math.min(rule.score, 1.5) * 5 + recency(index, listed.length, 10) / 100),
  );
}
