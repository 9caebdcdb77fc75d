import { head } from '@baton/session';
import { similarity, type Terms, termsOf } from '../text/terms.ts';
import { CUES } from './cues.ts';
import { normalize } from './normalize.ts';
import { force, isFleeting, MAYBE_RULE } from './rule-score.ts';

const MAX_COMPARED_CHARS = 1000;
const FIGURE = /(?<![\w-])\d+(?:\.\d+)?/g;
const CLAUSE_BREAK = /[,;] (?!not |never )(?:and )?|，/;
const EXCEPTION = /\b(?:but|except|unless|if|when|only)\b/i;
const SAME_WORDS = 0.75;
const MOST_WORDS = 0.6;
const SOME_WORDS = 0.2;

/** What is compared of a sentence. */
export interface Statement {
  /** Set when only one clause is compared. */
  core?: { text: string; isRestNeeded: boolean };
  terms: Terms;
  figures: string;
  isNegative: boolean;
  isContrast: boolean;
  /** It is worded as a change of mind. */
  revises: boolean;
  score: number;
}

/** The one clause that gives an order, where the others give a reason or ask for something else. */
function coreOf(text: string): Statement['core'] {
  const clauses = EXCEPTION.test(text) ? [] : text.split(CLAUSE_BREAK);
  const [core, ...others] = clauses.filter((clause) => force(normalize(clause)) > 0);
  const rest = clauses.filter((clause) => clause !== core).join(', ');
  if (!core || others.length > 0 || termsOf(core).size === 0 || termsOf(rest).size === 0) return undefined;
  return { text: core.trim(), isRestNeeded: !isFleeting(normalize(rest)) };
}

export function statementOf(whole: string, score: number): Statement {
  const text = head(whole, MAX_COMPARED_CHARS);
  const core = score >= MAYBE_RULE ? coreOf(text) : undefined;
  const compared = core?.text ?? text;
  return {
    core,
    terms: termsOf(compared),
    figures: compared.match(FIGURE)?.join(' ') ?? '',
    isNegative: CUES.negation.test(normalize(compared)),
    isContrast: CUES.contrast.test(normalize(compared)),
    revises: CUES.revision.test(normalize(text)),
    score,
  };
}

/** From the surest. `touches` only means that the later sentence is about the same uncommon thing. */
export type Relation = 'repeats' | 'replaces' | 'amends' | 'touches';

/** The same words in another order can mean the opposite: "tabs, not spaces". */
function isInSameOrder(a: Terms, b: Terms): boolean {
  const shared = (one: Terms, other: Terms): string => [...one].filter((term) => other.has(term)).join();
  return shared(a, b) === shared(b, a);
}

/** Of two statements that have `shared` terms in common, at least one. */
export function relation(
  later: Statement,
  earlier: Statement,
  shared: number,
  isRare: (term: string) => boolean,
): Relation | undefined {
  const covered = shared / earlier.terms.size;
  if (covered < SOME_WORDS && !later.revises) return undefined;
  const hasNewFigure = later.figures !== '' && earlier.figures !== '' && later.figures !== earlier.figures;
  // "Never touch the billing code" and "never touch the auth code" are two rules, however alike.
  const swapsTerm = covered < 1 && shared < later.terms.size;

  if (!swapsTerm && later.score >= MAYBE_RULE && similarity(later.terms, earlier.terms) >= SAME_WORDS) {
    const isTurned = later.isContrast && earlier.isContrast && !isInSameOrder(later.terms, earlier.terms);
    if (hasNewFigure || isTurned) return 'replaces';
    if (later.isNegative === earlier.isNegative) return 'repeats';
    // "Use pnpm" and "use pnpm, not npm" agree. "Always squash" and "never squash" do not.
    if (later.terms.size === earlier.terms.size) return 'replaces';
    if (!later.revises) return 'amends';
  }
  const sharesRare = [...earlier.terms].some((term) => later.terms.has(term) && isRare(term));
  if (later.revises && covered === 1 && hasNewFigure) return 'replaces';
  if (later.revises && (sharesRare ? shared >= 2 || covered >= 0.25 : shared >= 2 && covered >= MOST_WORDS))
    return 'amends';
  if (hasNewFigure && shared >= 2 && covered >= MOST_WORDS && !swapsTerm) return 'amends';
  return sharesRare && covered >= SOME_WORDS ? 'touches' : undefined;
}
