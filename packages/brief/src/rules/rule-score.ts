import { CUES } from './cues.ts';

/** From here on, a sentence is listed under Constraints. */
export const RULE = 0.6;
/** From here on, one more sign makes it a rule, such as being revised. */
export const NEAR_RULE = 0.45;
/** From here on it may be a rule, so it is among the last of the user's words to be left out. */
export const MAYBE_RULE = 0.25;

const MAX_RULE_CHARS = 500;
const RULE_LIST =
  /\b(?:rules?|constraints?|conventions?|guidelines?|restrictions?|non-negotiables?|always|never|don'?ts?|do not|regeln|reglas|règles)\b|规则|約束|约束|ルール/i;
/** Anywhere in a sentence, unless it tells of a habit: "I always", "it never stops". */
const LOOSE_ABSOLUTE = /(?<! i) (?:always|never) (?!\w+(?:s|ed) |mind )/;
const POLITE_REQUEST = /^ (?:\S+ ){0,4}(?:can|could|would|will) (?:you|we|u) /;

export const isQuestion = (sentence: string): boolean => /[?？]\W{0,4}$/.test(sentence.trim().slice(-8));

/** How firmly it tells the agent how to work, as opposed to what to do next. */
export function force(cued: string): number {
  if (CUES.absolute.test(cued)) return 0.75;
  if (CUES.neverAbroad.test(cued)) return 0.6;
  if (CUES.alwaysAbroad.test(cued)) return CUES.preference.test(cued) || CUES.obligation.test(cued) ? 0.6 : 0.45;
  if (CUES.prohibition.test(cued) || CUES.prohibitionAnywhere.test(cued) || CUES.permission.test(cued)) return 0.6;
  if (CUES.preference.test(cued) && CUES.contrast.test(cued)) return 0.6;
  if (CUES.limit.test(cued) || CUES.either.test(cued)) return 0.45;
  if (CUES.obligation.test(cued)) return 0.4;
  if (CUES.preference.test(cued)) return 0.3;
  return LOOSE_ABSOLUTE.test(cued) ? 0.25 : 0;
}

const saysItLasts = (cued: string): boolean => CUES.lasting.test(cued) || CUES.named.test(cued);

/** A quick, generous guess at whether a whole message holds a rule or a change of one. */
export const ruleHint = (cued: string): number =>
  force(cued) + (saysItLasts(cued) ? 0.6 : 0) + (CUES.revision.test(cued) || CUES.custom.test(cued) ? 0.4 : 0);

export const isFleeting = (cued: string): boolean =>
  CUES.oneOff.test(cued) || CUES.report.test(cued) || CUES.deictic.test(cued);

/** From 0 to 1, by wording alone. `cued` is the normalized sentence. */
export function ruleScore(sentence: string, cued: string, listIntro: string | undefined): number {
  const strength = force(cued);
  const isLasting = saysItLasts(cued);
  const isFirm = isLasting || strength > 0.6;
  const signals: [weight: number, applies: boolean][] = [
    [0.6, isLasting],
    [0.6, listIntro !== undefined && listIntro.length < 80 && RULE_LIST.test(listIntro)],
    [strength > 0 ? 0.2 : 0.1, CUES.broad.test(cued) || CUES.generalisation.test(cued)],
    [0.2, CUES.generalisation.test(cued)],
    [0.3, CUES.custom.test(cued)],
    [0.25, CUES.aside.test(cued)],
    [-0.45, CUES.oneOff.test(cued)],
    [-0.25, !isFirm && !CUES.custom.test(cued) && CUES.deictic.test(cued)],
    [-0.25, !isFirm && CUES.report.test(cued)],
    [-0.15, !isFirm && cued.startsWith(' no , ')],
    [-0.6, isQuestion(sentence) && !(isFirm && POLITE_REQUEST.test(cued))],
    [-0.4, sentence.length > MAX_RULE_CHARS],
  ];
  const score = signals.reduce((sum, [weight, applies]) => sum + (applies ? weight : 0), strength);
  return Math.min(Math.max(Math.round(score * 100) / 100, 0), 1);
}
