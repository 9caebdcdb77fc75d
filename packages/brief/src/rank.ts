import { closingQuestion } from './facts/agent/sentences.ts';
import { type Age, type Fact, type FactOf, type Role, type Sentence, sectionOf } from './facts/fact.ts';
import { MAYBE_RULE } from './rules/rule-score.ts';
import { isTimeline, type Section } from './sections.ts';
import { namesIn, tally, termsOf } from './text/terms.ts';

/** The order in which a budget is spent. The timeline gets what the claims leave. */
export const WORTH = {
  frame: 130,
  pinned: 120,
  skill: 110,
  constraint: 100,
  request: 90,
  failure: 80,
  open: 75,
  claim: 70,
  timeline: 69,
  /** Only if there is room. */
  spare: 1,
} as const;

/** Once a group has had its share of the budget, the rest of it is worth no more than `beyond`. */
export const SHARES = {
  constraints: { share: 0.45, beyond: WORTH.claim },
  open: { share: 0.2, beyond: 20 },
  done: { share: 0.1, beyond: 15 },
  files: { share: 0.1, beyond: 3 },
  grandparents: { share: 0.15, beyond: 0 },
} as const;

export interface Rank {
  /** For each part of the fact's wording. The last stands for any further parts, and 0 is never shown. */
  worths: number[];
  group?: keyof typeof SHARES;
}

/** From 1, to a half after `span`. It falls slowly, so that the old is shortened before it is dropped. */
const fading = (distance: number, span: number): number => 1 / (1 + distance / span);
const recent = ({ turns }: Age): number => fading(turns, 2.5);
const near = ({ messages }: Age): number => fading(messages, 30);
const last = ({ messages }: Age): number => fading(messages, 3);

/** A question of the agent's and the user's answer are kept together, and for long. */
const decision = (age: Age): number => 30 + 25 * recent(age);

/** A longer excerpt of an edit or an output comes after nearly all talk. */
const detail = (age: Age): number => 8 * last(age);

const ROLES: Record<Role, number> = {
  finding: 1.15,
  next: 1.15,
  remedy: 0.9,
  statement: 0.8,
  question: 0.7,
  telling: 0.7,
  guess: 0.55,
  narration: 0.5,
  looking: 0.4,
  bulk: 0.2,
  heading: 0,
  moved: 0,
};

/** A sentence that names things says more, and a long one costs more. */
function sentenceValue({ text, role, repeated = 0 }: Sentence): number {
  const specifics = namesIn(text).length + (text.match(/`[^`]|\d\d/g)?.length ?? 0) / 2;
  const substance = Math.min(termsOf(text).size / 5, 1);
  return (
    ROLES[role] *
    (0.5 + 0.5 * substance) *
    (1 + 0.12 * Math.min(specifics, 3)) *
    (repeated < 1 ? 1 - 0.75 * repeated ** 2 : 0) *
    fading(Math.max(text.length - 160, 0), 500)
  );
}

/** A text's best sentence has the text's own worth, and each further one less, by how much came before it. */
function sentenceWorths(sentences: Sentence[], worth: number, span: number, value = sentenceValue): number[] {
  const values = sentences.map((sentence, index) => value(sentence) * (index === 0 ? 1.15 : 1));
  const worths = values.map(() => 0);
  let chars = 0;
  for (const index of [...values.keys()].sort((a, b) => (values[b] ?? 0) - (values[a] ?? 0))) {
    worths[index] = Math.min(worth * (values[index] ?? 0) * fading(chars, span), WORTH.timeline);
    chars += sentences[index]?.text.length ?? 0;
  }
  return worths;
}

const usersValue = ({ role, rule, text }: Sentence): number =>
  rule === undefined || role === 'moved' ? ROLES[role] : (1 + rule / 2) * (termsOf(text).size > 0 ? 1 : 0.6);

/** What may be a rule is kept however old it is. */
function floorOf({ role, rule = 0, lasting = 0 }: Sentence): number {
  if (role === 'moved') return 0;
  return rule >= MAYBE_RULE ? 22 + 20 * Math.min(rule, 0.6) + 12 * lasting : 34 * lasting ** 2;
}

function userWorths(
  { sentences, age, replyTo, isAnswer }: FactOf<'user' | 'request'>,
  worth: number,
  span: number,
): number[] {
  const worths = sentenceWorths(
    sentences,
    replyTo || isAnswer ? Math.max(worth, decision(age)) : worth,
    span,
    usersValue,
  );
  // Not every line of a long specification is a rule.
  const floors = sentenceWorths(sentences, 1, 600, floorOf);
  return worths.map((own, index) => Math.max(own, (floors[index] ?? 0) * (0.9 + 0.1 * recent(age))));
}

function requestWorths(request: FactOf<'request'>): number[] {
  const isNow = request.which === 'now';
  const worths = userWorths(request, isNow ? 68 : 45, isNow ? 1200 : 400);
  const best = Math.max(...worths);
  return worths.map((worth, index) =>
    index === worths.indexOf(best) && best > 0 ? (isNow ? WORTH.request : WORTH.claim) : worth,
  );
}

function agentWorths({ sentences, age, isClosing, isAnswered, isDisputed }: FactOf<'agent'>): number[] {
  const isLatest = age.messages < 8 && age.turns === 0;
  // A step that was announced just before the stop has not been taken, and an old next step probably has.
  const weights: Partial<Record<Role, number>> = {
    narration: isLatest ? 2 : 0.6 + 0.6 * near(age),
    looking: isLatest && !isClosing ? 2 : 0,
    next: age.turns > 1 ? 0.6 : 1,
  };
  const value = (sentence: Sentence): number => sentenceValue(sentence) * (weights[sentence.role] ?? 1);
  // How a turn ended says more than what the agent thought on the way.
  const onTheWay = (age.turns === 0 ? 13 : 8) + 42 * near(age) ** 1.5;
  const worth = (isClosing ? 15 + 44 * recent(age) : onTheWay) * (isDisputed ? 0.6 : 1);
  const worths = sentenceWorths(sentences, worth, 350 + 500 * near(age), value);
  const asked = isAnswered ? closingQuestion(sentences) : [];
  return worths.map((own, index) =>
    asked.includes(sentences[index] as Sentence) ? Math.max(own, decision(age)) : own,
  );
}

function lineWorth({ section, by, age }: FactOf<'line'>): number {
  if (by === 'brief') return isTimeline(section) ? 10 + 30 * recent(age) : 50;
  const worths: Partial<Record<Section, number>> = {
    constraints: WORTH.constraint - 1,
    request: WORTH.request - 1,
    failed: WORTH.failure - 1,
    open: WORTH.open,
  };
  const fades = age.sessions > 0 && (by === 'model' || isTimeline(section));
  return fades ? 25 + 30 * recent(age) : (worths[section] ?? WORTH.claim + 1);
}

function worthsOf(fact: Fact): number[] {
  const { age } = fact;
  switch (fact.kind) {
    case 'request':
      return requestWorths(fact);
    case 'user':
      return userWorths(fact, 10 + 56 * recent(age), 450);
    case 'agent':
      return agentWorths(fact);
    case 'summary':
      return sentenceWorths(fact.sentences, fact.isOnlyRecord ? 60 : 18 + 20 * near(age), 900);
    case 'plan': {
      const worth = { pending: 69, approved: 18 + 35 * recent(age), rejected: 12 * recent(age), replaced: 8 }[
        fact.status
      ];
      return sentenceWorths(fact.sentences, worth, 700);
    }
    case 'subagent':
      return sentenceWorths(fact.sentences, fact.isUnread ? 69 : 7 + 25 * near(age), fact.isUnread ? 900 : 350);
    case 'commit':
      return [20 + 30 * near(age)];
    case 'finished':
      return [6 + 22 * near(age)];
    case 'edit':
      // Below every edit that worked, so that it is never shown without the one that made up for it.
      if (fact.outcome === 'failed' && !fact.isLastOfFile) return [age.turns === 0 ? WORTH.spare : 0, 0];
      return [2 + 42 * last(age), 1.5 + 42 * last(age), detail(age)];
    case 'run': {
      if (fact.workaround) return [26 + 36 * near(age), 26 + 36 * near(age), 8];
      const isLook = fact.purpose === 'look';
      const worth = fact.outcome === 'failed' ? 4 + 65 * last(age) : 2 + (isLook ? 30 : 55) * last(age);
      return [
        fact.purpose === 'effect' ? Math.max(worth, 10 + 40 * near(age)) : worth,
        worth * (isLook ? 0.6 : 0.9),
        fact.detail ? detail(age) : worth / 2,
      ];
    }
    case 'call': {
      const worth = fact.outcome === 'declined' ? 60 * last(age) : age.turns <= 1 ? 40 * last(age) ** 2 : 0;
      return [worth, 0.7 * worth, fact.detail ? Math.min(detail(age), worth / 2) : worth / 2];
    }
    case 'interrupt':
      return [45 * last(age)];
    case 'rule':
      return [fact.amendments.length > 0 ? 50 : WORTH.constraint + 5 * Math.min(fact.score, 1.5) + recent(age) / 100];
    case 'failure':
      return fact.isLeftBehind
        ? [22 + 25 * near(age), 22 + 25 * near(age), 4]
        : [WORTH.failure + 5 * near(age), WORTH.failure, 35];
    case 'no-result':
      return [WORTH.failure];
    case 'undelivered':
      return [WORTH.failure + 8];
    case 'effect':
      return [age.turns > 10 ? 30 + near(age) : WORTH.failure + near(age)];
    case 'todo':
    case 'question':
    case 'lost-subagent':
      return [WORTH.open];
    case 'pass':
      return [fact.isOutdated && age.turns > 0 ? 15 + 45 * near(age) : WORTH.claim + near(age)];
    case 'git':
    case 'uncommitted':
    case 'unchecked':
      return [WORTH.claim + near(age)];
    case 'file':
      return [
        fact.touch === 'read' ? WORTH.spare + near(age) : fact.touch === 'uncommitted' ? 20 : 30 + 40 * near(age),
      ];
    case 'skill':
      return [WORTH.skill];
    case 'session':
    case 'older-sessions':
      return [55];
    case 'line':
      return [lineWorth(fact)];
  }
}

function groupOf(fact: Fact): Rank['group'] {
  const section = sectionOf(fact);
  if (section === 'constraints' || section === 'files') return section;
  if (fact.kind === 'todo') return 'open';
  if (fact.kind === 'effect') return 'done';
  return isTimeline(section) && fact.age.sessions > 1 && fact.kind !== 'user' && fact.kind !== 'rule'
    ? 'grandparents'
    : undefined;
}

export const rank = (fact: Fact): Rank => ({ worths: worthsOf(fact), group: groupOf(fact) });

/** What a close match with the goal adds to a part's worth. */
const RELEVANCE_WORTH = 35;

/** Raises the worth of a text by how well it matches the goal. A term that few of `texts` have counts for more. */
export function goalRaiser(goal: string, texts: string[]): (text: string, worth: number) => number {
  const wanted = termsOf(goal.slice(0, 2000));
  const matchesIn = (text: string): string[] =>
    wanted.size === 0 ? [] : [...termsOf(text)].filter((term) => wanted.has(term));
  const holders = tally(texts.map(matchesIn));
  const weightOf = (terms: Iterable<string>): number =>
    [...terms].reduce((sum, term) => sum + Math.log(1 + texts.length / (holders.get(term) ?? 1)), 0);
  // One rare term is no proof, and a long goal needs no more than a few.
  const rarest = Math.log(1 + texts.length);
  const enough = Math.min(Math.max(weightOf(holders.keys()), rarest), 2 * rarest);
  return (text, worth) =>
    worth > 0 && worth < WORTH.timeline
      ? Math.min(worth + RELEVANCE_WORTH * Math.min(weightOf(matchesIn(text)) / enough, 1) ** 2, WORTH.timeline)
      : worth;
}

/** A model's line has told what this message says, so the timeline needs it less. */
export const onceRestated = (worth: number): number => (worth < WORTH.claim ? worth / 2 : worth);
