import { oneLine } from '@baton/session';
import { CUES } from '../../rules/cues.ts';
import { normalize } from '../../rules/normalize.ts';
import { type Relation, relation, type Statement, statementOf } from '../../rules/relation.ts';
import { MAYBE_RULE, NEAR_RULE, RULE } from '../../rules/rule-score.ts';
import { hash } from '../../text/hash.ts';
import { similarity, tally } from '../../text/terms.ts';
import { type FactOf, type Sentence, textOf } from '../fact.ts';
import { BULLET } from './pastes.ts';
import { isOwn, usageIn } from './sentences.ts';

/** One line among hundreds is not obeyed. The rest stay in the timeline. */
const MAX_CONSTRAINTS = 30;
const MAX_CANDIDATES = 150;
const MAX_TAGS = 3;
const MAX_AMENDMENTS = 2;
const MAX_LEAD_IN_CHARS = 60;
const REPEAT_BONUS = 0.25;
const REVISION_BONUS = 0.15;

interface Candidate {
  rule: FactOf<'rule'>;
  statement: Statement;
  /** The sentences that its line makes needless. An inherited rule has none. */
  sentences: Sentence[];
  /** After a short sentence, the next one, which may say what holds instead. */
  sequel?: Sentence;
}

/** A sentence that leans on its neighbour, as "Never do that again" or "Scratch that." does, takes it along. */
function withContext(sentence: Sentence, previous?: Sentence, next?: Sentence): Sentence[] {
  const isFree = (other?: Sentence): other is Sentence => other?.role === 'statement';
  const cued = sentence.text.length <= 2 * MAX_LEAD_IN_CHARS ? normalize(sentence.text) : '';
  const isLeadIn = sentence.text.length <= MAX_LEAD_IN_CHARS && CUES.retraction.test(cued);
  if (isLeadIn && isFree(next) && !sentence.text.endsWith('\n')) return [sentence, next];
  const leansBack = (sentence.rule ?? 0) >= RULE && CUES.deictic.test(cued);
  return leansBack && isFree(previous) && (previous.rule ?? 0) < RULE && !previous.text.endsWith('\n')
    ? [previous, sentence]
    : [sentence];
}

function* candidatesIn({ sentences, sources, age }: FactOf<'user'>): Iterable<Candidate> {
  let group: Sentence[] = [];
  for (const [index, sentence] of sentences.entries()) {
    const asks = sentence.role === 'question' && (sentence.rule ?? 0) < MAYBE_RULE;
    if (group.includes(sentence) || !isOwn(sentence) || asks || /[:：]$/.test(sentence.text.trim())) continue;
    group = withContext(sentence, sentences[index - 1], sentences[index + 1]);
    // Under "Never:", an item says the opposite of its words.
    const intro = sentences[sentence.under ?? -1]?.text ?? '';
    const sign = /\b(?:never|not|don'?ts?|avoid|always)\W{0,5}$/i.test(intro.slice(-20)) ? intro : '';
    const text = oneLine(sign + textOf(group).replace(BULLET, ''));
    const score = Math.max(...group.map(({ rule = 0 }) => rule));
    yield {
      rule: { kind: 'rule', id: '', sources, age, text, score, times: 1, amendments: [] },
      statement: statementOf(text, score),
      sentences: group,
      sequel: text.length <= MAX_LEAD_IN_CHARS ? sentences.slice(index + 1, index + 2).find(isOwn) : undefined,
    };
  }
}

/** The candidates so far, in order and by term, since a sentence is held only against those that share a word with it. */
interface Pool {
  all: Set<Candidate>;
  byTerm: Map<string, Candidate[]>;
}

function add({ all, byTerm }: Pool, candidate: Candidate): void {
  all.add(candidate);
  for (const term of candidate.statement.terms) {
    const holders = byTerm.get(term) ?? [];
    holders.push(candidate);
    byTerm.set(term, holders);
  }
}

function poolOf(candidates: Candidate[]): Pool {
  const pool: Pool = { all: new Set(), byTerm: new Map() };
  for (const candidate of candidates) add(pool, candidate);
  return pool;
}

type IsRare = (term: string) => boolean;

/** The later words may change the earlier ones, so the brief must not keep those and drop these. */
function keepBeside(earlier: Candidate, { sentences, sequel }: Candidate): void {
  for (const sentence of sentences) sentence.rule = Math.max(sentence.rule ?? 0, NEAR_RULE);
  if (earlier.rule.score >= RULE) for (const sentence of sentences.concat(sequel ?? [])) sentence.lasting = 1;
}

/** The earlier rule that a sentence is most surely about. */
function closest({ all, byTerm }: Pool, later: Candidate, isRare: IsRare): [Candidate, Relation] | [] {
  let best: [Candidate, Relation] | [] = [];
  let bestWeight = 0;
  for (const [earlier, shared] of tally([...later.statement.terms].map((term) => byTerm.get(term) ?? []))) {
    const kind = all.has(earlier) ? relation(later.statement, earlier.statement, shared, isRare) : undefined;
    const isSameMessage = earlier.rule.sources.at(-1) === later.rule.sources[0];
    if (!kind || (isSameMessage && kind !== 'repeats')) continue;
    if (kind === 'touches' || (earlier.rule.score < NEAR_RULE && kind !== 'repeats')) {
      if (kind !== 'touches' || earlier.rule.score >= NEAR_RULE) keepBeside(earlier, later);
      continue;
    }
    const weight = similarity(earlier.statement.terms, later.statement.terms) + Math.min(earlier.rule.score, 1);
    if (weight > bestWeight) [best, bestWeight] = [[earlier, kind], weight];
  }
  return best;
}

function absorb(pool: Pool, later: Candidate, isRare: IsRare): void {
  const [earlier, kind] = closest(pool, later, isRare);
  if (earlier && kind === 'replaces') {
    pool.all.delete(earlier);
    later.rule.score = Math.max(later.rule.score, earlier.rule.score + REVISION_BONUS);
    later.rule.replaces = earlier.statement.core?.text ?? earlier.rule.text;
    if (!earlier.statement.core?.isRestNeeded) later.sentences.push(...earlier.sentences);
  } else if (earlier && kind === 'repeats') {
    const { rule } = earlier;
    const bonus = rule.times === 1 && rule.score > MAYBE_RULE ? REPEAT_BONUS : 0;
    // Said again after it was amended, it stands as it was.
    Object.assign(rule, { amendments: [], times: rule.times + 1, sources: [...rule.sources, ...later.rule.sources] });
    rule.score = Math.max(rule.score, later.rule.score) + bonus;
    if (!later.statement.core?.isRestNeeded) earlier.sentences.push(...later.sentences);
    return;
  } else if (earlier) {
    const { rule } = earlier;
    rule.amendments = [...rule.amendments, later.rule.text].slice(-MAX_AMENDMENTS);
    Object.assign(rule, { score: Math.max(rule.score, RULE), sources: [...rule.sources, ...later.rule.sources] });
  }
  if (later.rule.score >= MAYBE_RULE) add(pool, later);
}

/** An inherited rule has no message here to fall back on, so it is never displaced. */
function strongest(candidates: Candidate[], count: number): Candidate[] {
  const own = candidates.filter(({ rule }) => rule.age.sessions === 0);
  const dropped = new Set(
    own
      .reverse()
      .sort((a, b) => b.rule.score - a.rule.score)
      .slice(count),
  );
  return candidates.filter((candidate) => !dropped.has(candidate));
}

/** The user's lasting rules, in order. Their sentences are marked as moved, so that nothing is said twice. */
export function rulesIn(said: FactOf<'user'>[], inherited: FactOf<'rule'>[]): FactOf<'rule'>[] {
  const usage = usageIn(said);
  const isRare = (term: string): boolean => (usage.get(term) ?? 0) <= Math.max(4, said.length / 12);
  const distinct = [...new Map(inherited.map((rule) => [rule.text, rule])).values()];
  let pool = poolOf(
    distinct.map((rule) => ({ rule: { ...rule }, statement: statementOf(rule.text, 1), sentences: [] })),
  );
  for (const message of said) {
    for (const candidate of candidatesIn(message)) absorb(pool, candidate, isRare);
    if (pool.all.size > 2 * MAX_CANDIDATES) pool = poolOf(strongest([...pool.all], MAX_CANDIDATES));
  }
  const sure = [...pool.all].filter(({ rule }) => rule.score >= RULE);
  return strongest(sure, MAX_CONSTRAINTS).map(({ rule, sentences }) => {
    for (const sentence of sentences) sentence.role = 'moved';
    const all = [...new Set(rule.sources)];
    const sources = all.length > MAX_TAGS ? [...all.slice(0, 1), ...all.slice(1 - MAX_TAGS)] : all;
    return { ...rule, id: `rule:${hash(rule.text + rule.amendments.join())}`, sources };
  });
}
