import { head } from '@baton/session';
import { CUES } from '../../rules/cues.ts';
import { normalize } from '../../rules/normalize.ts';
import { isQuestion } from '../../rules/rule-score.ts';
import type { Scan } from '../../scan/scan.ts';
import { gist } from '../../text/cut.ts';
import { closingQuestion } from '../agent/sentences.ts';
import { type Fact, type FactOf, type Sentence, textOf } from '../fact.ts';
import { isSubstantial } from './replies.ts';
import { isOwn } from './sentences.ts';

const QUESTION_CHARS = 400;
const MAX_PROMISE_CHARS = 200;

/** "Add paging, but never touch the API" is listed whole as a rule, and is still a request. */
const isAsking = ({ role, text }: Sentence): boolean =>
  role !== 'moved' || CUES.request.test(normalize(head(text, QUESTION_CHARS)));

const asked = (sentences: Sentence[]): Sentence[] =>
  sentences.filter((sentence) => isOwn(sentence) && isAsking(sentence));

const requestOf = (said: FactOf<'user'>, which: 'now' | 'first'): FactOf<'request'> => ({
  ...said,
  kind: 'request',
  which,
  sentences: said.sentences.map((sentence) =>
    sentence.role === 'moved' && isAsking(sentence) ? { ...sentence, role: 'statement' } : sentence,
  ),
});

const asksForWork = ({ sentences, replyTo }: FactOf<'user'>): boolean =>
  !replyTo && isSubstantial(textOf(asked(sentences)));

/** An order that got a line or two and no deed has not been carried out. */
function isOnlyPromised(facts: Fact[], { turns }: Scan): boolean {
  const last = facts.filter(({ age }) => age.turns === 0);
  const order = last.find((fact) => fact.kind === 'user');
  const reply = last.findLast((fact) => fact.kind === 'agent');
  if (turns.at(-1)?.calls !== 0 || !order || !reply || textOf(reply.sentences).length > MAX_PROMISE_CHARS) return false;
  return order.sentences.some(({ text }) => CUES.request.test(normalize(head(text, QUESTION_CHARS))));
}

/** The work in hand: the latest request of the turns that the agent has not come to the end of. */
function inHand(facts: Fact[], scan: Scan): FactOf<'request'> | undefined {
  const { turns } = scan;
  const unanswered =
    turns.length - 1 - turns.findLastIndex(({ isAnswered }) => isAnswered) || Number(isOnlyPromised(facts, scan));
  const hasWorked = turns.at(-1)?.hasChanges;
  for (const fact of facts.toReversed()) {
    if (fact.kind !== 'user' || fact.age.turns >= unanswered) continue;
    // A question on which nothing has been changed is an aside.
    const isAside = !hasWorked && asked(fact.sentences).every(({ text }) => isQuestion(text));
    if (asksForWork(fact) && !isAside) return requestOf(fact, 'now');
    const prompt = facts[facts.indexOf(fact) - 1];
    const question = prompt?.kind === 'agent' && fact.isAnswer && textOf(closingQuestion(prompt.sentences));
    if (question)
      return {
        ...requestOf(fact, 'now'),
        replyTo: { text: gist(question, QUESTION_CHARS), declines: false },
      };
  }
  return undefined;
}

/** The request in hand and the first one, each only where it has earned that name. `facts` are the session's own. */
export function requestsIn(facts: Fact[], scan: Scan, hasFirst: boolean): FactOf<'request'>[] {
  const now = inHand(facts, scan);
  const first = hasFirst ? undefined : facts.filter((fact) => fact.kind === 'user').find(asksForWork);
  return [now ?? [], first && first.id !== now?.id ? requestOf(first, 'first') : []].flat();
}

/** A question that ends the session is open, and is not shown twice. */
export function openQuestion(facts: Fact[]): Fact[] {
  const last = facts.findLast((fact) => fact.kind === 'agent');
  const question = last?.isClosing && last.age.turns === 0 ? closingQuestion(last.sentences) : [];
  if (!last || question.length === 0) return [];
  for (const sentence of question) sentence.role = 'moved';
  const { id, sources, age } = last;
  return [
    {
      kind: 'question',
      id: id.replace('message', 'question'),
      sources,
      age,
      text: gist(textOf(question), QUESTION_CHARS),
    },
  ];
}
