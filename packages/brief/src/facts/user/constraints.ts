import { oneLine } from '@baton/session';
import { forms, type Item, recency, type Source, WORTH } from '../../item.ts';
import { gist } from '../../text/cut.ts';
import { hash } from '../../text/hash.ts';
import { coverage, sharedTerms, similarity, termsOf } from '../../text/terms.ts';
import { CUES, normalize } from './cues.ts';
import { isOwn, withoutBullet } from './prose.ts';
import type { Remark, Sentence } from './remarks.ts';
import { isQuestion, MAYBE_RULE, RULE } from './rule-score.ts';

/** One line among hundreds is not obeyed. The rest stay among the user's words. */
const MAX_CONSTRAINTS = 30;
const MAX_CANDIDATES = 400;
const MAX_TAGS = 3;
const RULE_CHARS = 700;
const SHORT_RULE_CHARS = 260;
const QUOTE_CHARS = 120;
const MAX_LEAD_IN_CHARS = 60;
const SAME_RULE = 0.75;
const REPEAT_BONUS = 0.25;

/** A rule as an earlier brief listed it. */
export interface InheritedRule {
  text: string;
  sources: Source[];
  times: number;
  replaces?: string;
}

interface Rule extends InheritedRule {
  score: number;
  terms: Set<string>;
  sentences: Sentence[];
  /** An earlier rule that this one bears on, and which may not be listed without it. */
  amends?: Rule;
  isReplaced?: true;
}

const figuresOf = (text: string): string => (text.match(/(?<![\w-])\d+(?:\.\d+)?/g) ?? []).join(' ');
const NEGATION =
  / (?:never|not|dont|no|avoid|stop|nie|niemals|nicht|kein\w*|nunca|jamais|pas|não|не|никогда) |不|别|禁止|ない/;
const isNegative = (text: string): boolean => NEGATION.test(normalize(text));

/** The same words in another order can mean the opposite: "tabs, not spaces". */
function isInSameOrder(a: Set<string>, b: Set<string>): boolean {
  const shared = (one: Set<string>, other: Set<string>): string => [...one].filter((term) => other.has(term)).join();
  return shared(a, b) === shared(b, a);
}

type Relation = 'repeats' | 'replaces' | 'amends';

function relation(
  later: Rule,
  earlier: Rule,
  isRevision: boolean,
  isRare: (term: string) => boolean,
): Relation | undefined {
  const shared = sharedTerms(later.terms, earlier.terms);
  if (shared === 0) return undefined;
  const likeness = similarity(later.terms, earlier.terms);
  const covered = coverage(earlier.terms, later.terms);
  const figures = [figuresOf(later.text), figuresOf(earlier.text)];
  const hasNewFigure = figures.every(Boolean) && figures[0] !== figures[1];
  if (likeness >= SAME_RULE) {
    const isSame =
      !hasNewFigure && isNegative(later.text) === isNegative(earlier.text) && (!isRevision || likeness === 1);
    const isTurned = CUES.contrast.test(normalize(later.text)) && !isInSameOrder(later.terms, earlier.terms);
    const swapsTerm = covered < 1 && shared < later.terms.size;
    if (isSame && !isTurned && !swapsTerm) return 'repeats';
    if (isRevision || (!swapsTerm && later.score >= MAYBE_RULE)) return 'replaces';
  }
  const sharesRare = [...earlier.terms].some((term) => later.terms.has(term) && isRare(term));
  if (isRevision && covered >= 0.6 && (shared >= 2 || sharesRare)) return 'replaces';
  if (isRevision && sharesRare && (shared >= 2 || covered >= 0.3 || hasNewFigure)) return 'amends';
  return later.score >= MAYBE_RULE && hasNewFigure && shared >= 2 && likeness >= 0.5 ? 'amends' : undefined;
}

/** A sentence that leans on its neighbour, as "Never do that again" or "Scratch that." does, takes it along. */
function withContext(sentences: Sentence[], index: number): Sentence[] {
  const [previous, sentence, next] = [sentences[index - 1], sentences[index], sentences[index + 1]];
  if (!sentence) return [];
  const isFree = (other: Sentence | undefined): other is Sentence =>
    other !== undefined && isOwn(other) && !isQuestion(other.text);
  const isThin = termsOf(sentence.text).size <= 2;
  if (sentence.revises && sentence.text.length <= MAX_LEAD_IN_CHARS && isFree(next) && !sentence.text.endsWith('\n'))
    return [sentence, next];
  if (
    (isThin || CUES.deictic.test(normalize(sentence.text))) &&
    isFree(previous) &&
    previous.score < RULE &&
    !previous.text.endsWith('\n')
  )
    return [previous, sentence];
  return [sentence];
}

function* statementsOf({ n, sentences }: Remark): Iterable<[Rule, boolean]> {
  const taken = new Set<Sentence>();
  for (const [index, sentence] of sentences.entries()) {
    if (taken.has(sentence) || (sentence.score < MAYBE_RULE && !sentence.revises) || /[:：]\s*$/.test(sentence.text))
      continue;
    const group = withContext(sentences, index).filter((member) => !taken.has(member));
    for (const member of group) taken.add(member);
    const intro =
      sentence.listIntro && /\b(?:never|not|don'?ts?|avoid|always)\W*$/i.test(sentence.listIntro)
        ? `${sentence.listIntro} `
        : '';
    const text = oneLine(intro + withoutBullet(group.map((member) => member.text).join('')));
    const score = Math.max(...group.map((member) => member.score));
    yield [{ text, sources: [{ n }], times: 1, score, terms: termsOf(text), sentences: group }, sentence.revises];
  }
}

function absorb(rules: Rule[], later: Rule, isRevision: boolean, isRare: (term: string) => boolean): void {
  const related = rules
    .filter(
      (rule) =>
        (!rule.isReplaced && rule.sources.at(-1)?.n !== later.sources[0]?.n) ||
        (!rule.isReplaced && rule.sentences.length === 0),
    )
    .flatMap((rule) => {
      const kind = relation(later, rule, isRevision, isRare);
      return kind ? [{ rule, kind, likeness: similarity(rule.terms, later.terms) + rule.score / 4 }] : [];
    });
  const best = related.sort((a, b) => b.likeness - a.likeness)[0];
  if (best?.kind === 'repeats') {
    const { rule } = best;
    rule.times += later.times;
    rule.sources.push(...later.sources);
    rule.sentences.push(...later.sentences);
    rule.score = Math.max(rule.score, later.score) + (rule.times === 2 ? REPEAT_BONUS : 0);
    // Said again after it was amended, it is the later word once more.
    if (rules.some((other) => other.amends === rule)) rules.push(...rules.splice(rules.indexOf(rule), 1));
    return;
  }
  if (best?.kind === 'replaces') {
    best.rule.isReplaced = true;
    later.replaces = best.rule.text;
    later.sentences.push(...best.rule.sentences);
    later.score = Math.max(later.score, best.rule.score + (best.rule.score >= 0.45 ? 0.15 : 0));
  } else if (best) {
    later.amends = best.rule;
  }
  if (best || later.score >= MAYBE_RULE) rules.push(later);
}

function itemOf(rule: Rule, rank: number): Item {
  const { text, times, replaces, sources } = rule;
  const repeats = times > 1 ? ` (said ${times === 2 ? 'twice' : `${times} times`})` : '';
  const line = (length: number): string =>
    gist(text, length) + repeats + (replaces ? ` (replaces "${gist(replaces, QUOTE_CHARS)}")` : '');
  return {
    id: `rule:${hash(text)}`,
    section: 'constraints',
    ...forms(line(RULE_CHARS), line(SHORT_RULE_CHARS)),
    sources: sources.length > MAX_TAGS ? [...sources.slice(0, 1), ...sources.slice(1 - MAX_TAGS)] : sources,
    worth: WORTH.constraint + rank,
    wholeWorth: WORTH.changedFile,
    standing: times > 1 || sources[0]?.ref ? text : undefined,
    essential: true,
  };
}

/** The user's lasting rules, in order. Their sentences are marked as moved, so that nothing is said twice. */
export function constraintItems(
  remarks: Remark[],
  inherited: InheritedRule[],
  isRare: (term: string) => boolean,
): Item[] {
  let rules: Rule[] = [];
  for (const rule of inherited) {
    if (!rules.some(({ text }) => text === rule.text))
      rules.push({ ...rule, score: 1, terms: termsOf(rule.text), sentences: [] });
  }
  for (const remark of remarks) {
    for (const [rule, isRevision] of statementsOf(remark)) absorb(rules, rule, isRevision, isRare);
    if (rules.length > 2 * MAX_CANDIDATES) rules = strongest(rules, MAX_CANDIDATES);
  }

  // Whatever bears on a rule must outlast it, under this heading or among the user's words.
  for (const rule of rules) if (rule.amends) rule.score = Math.max(rule.score, rule.amends.score + 0.01);
  const listed = strongest(
    rules.filter((rule) => !rule.isReplaced && rule.score >= RULE),
    MAX_CONSTRAINTS,
  );
  for (const rule of rules)
    for (const sentence of rule.sentences) sentence.score = Math.max(sentence.score, Math.min(rule.score, 1));
  for (const rule of listed) for (const sentence of rule.sentences) sentence.moved = true;
  return listed.map((rule, index) =>
    itemOf(rule, Math.min(rule.score, 1.5) * 5 + recency(index, listed.length, 10) / 100),
  );
}

function strongest(rules: Rule[], count: number): Rule[] {
  const kept = new Set(
    rules
      .toReversed()
      .sort((a, b) => b.score - a.score)
      .slice(0, count),
  );
  return rules.filter((rule) => kept.has(rule));
}
