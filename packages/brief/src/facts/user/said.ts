import { forms, type Item, recency, WORTH } from '../../item.ts';
import type { Vault } from '../../secrets/vault.ts';
import { keepEnds, keepStart } from '../../text/cut.ts';
import { coverage } from '../../text/terms.ts';
import { WORDING } from '../../wording.ts';
import type { Vocabulary } from '../topics.ts';
import { CUES } from './cues.ts';
import { isOwn } from './prose.ts';
import { mayLast, type Remark, type Sentence } from './remarks.ts';
import { answerForms, answersAgent, isShortReply } from './replies.ts';
import { isQuestion, MAYBE_RULE, opensWithRule } from './rule-score.ts';

const MESSAGE_CHARS = 12_000;
const SHORT_MESSAGE_CHARS = 200;
const SHORT_REQUEST_CHARS = 700;
/** A request this short leans on the ones before it. */
const MAX_FOLLOW_UP_CHARS = 100;
const MAX_LEAD_UP = 2;

type Forms = Pick<Item, 'text' | 'short'>;

/** What is left of a message once its rules are listed elsewhere. */
function remainder(
  sentences: Sentence[],
  spell: (sentence: Sentence) => string | undefined = ({ text }) => text,
): string {
  const parts = sentences.map((sentence) => (sentence.moved ? undefined : spell(sentence)));
  return parts
    .map((part, index) => part ?? (parts[index - 1] && parts.slice(index).some(Boolean) ? '[…] ' : ''))
    .join('')
    .trim();
}

/**
 * From 0 to 1: how likely a sentence is to matter later although its wording marks no rule. A request is about what
 * the agent does next. What was said in passing has words that neither that work nor the rest of the session has.
 */
function promise(sentence: Sentence, work: Set<string>, vocabulary: Vocabulary): number {
  if (!isOwn(sentence) || sentence.moved) return 0;
  const { terms } = sentence;
  const untouched = 1 - coverage(terms, work);
  return vocabulary.novelty(terms) * (0.3 + 0.7 * untouched) * (mayLast(sentence) ? 1 : 0.45);
}

/** The sentences most likely to matter later, which need not be the first. */
function essence(sentences: Sentence[], promises: number[], length: number): string {
  const weighed = sentences.map((sentence, index) => ({
    sentence,
    weight: isOwn(sentence) ? sentence.score + (promises[index] ?? 0) / 2 + (index === 0 ? 0.1 : 0) : -1,
  }));
  const kept = new Set<Sentence>();
  let left = length;
  for (const { sentence } of weighed.filter(({ sentence }) => !sentence.moved).sort((a, b) => b.weight - a.weight)) {
    const mayOverrun = sentence.score >= MAYBE_RULE && sentence.text.length < left + length;
    if (kept.size > 0 && sentence.text.length > left && !mayOverrun) continue;
    kept.add(sentence);
    left -= sentence.text.length;
  }
  const last = sentences.findLast((sentence) => !sentence.moved);
  const text = remainder(sentences, (sentence) => (kept.has(sentence) ? sentence.text : undefined));
  return keepEnds(text, length * 2) + (last && kept.has(last) ? '' : ' […]');
}

function isRequest(remark: Remark): boolean {
  const text = remainder(remark.sentences);
  return text !== '' && !isShortReply(text) && !answersAgent(remark) && !remark.isNoted;
}

/** "Add paging, but never touch the API" is listed whole as a rule, and is still a request. */
function restoreRequest(remark: Remark | undefined): void {
  if (!remark || remark.isNoted || isRequest(remark) || answersAgent(remark)) return;
  for (const sentence of remark.sentences) {
    if (!CUES.revision.test(sentence.cued) && !opensWithRule(sentence.text)) sentence.moved = undefined;
  }
}

/** The requests before the last that are still part of it: those cut off, and those that led to no change yet. */
function leadUpTo(now: Remark | undefined, remarks: Remark[]): Remark[] {
  const leadUp: Remark[] = [];
  for (const before of now ? remarks.slice(0, remarks.indexOf(now)).reverse() : []) {
    const later = leadUp.at(-1) ?? now;
    const followsUp = !before.hasChanges && (later?.text.length ?? 0) <= MAX_FOLLOW_UP_CHARS;
    const wasCutOff = before.isUnfinished && now?.isUnfinished && isRequest(before);
    if (leadUp.length === MAX_LEAD_UP || !(followsUp || wasCutOff)) break;
    if (isRequest(before)) leadUp.push(before);
  }
  return leadUp;
}

interface Situation {
  /** An earlier session holds the first request. */
  hasFirst: boolean;
  /** The agent came to the end of its last turn, with nothing failing. */
  isFinished: boolean;
}

/** The request, the decisions and the rest of the user's words. */
export function saidItems(
  remarks: Remark[],
  { hasFirst, isFinished }: Situation,
  vocabulary: Vocabulary,
  vault: Vault,
): Item[] {
  const substantial = remarks.filter(({ text }) => !isShortReply(text));
  for (const remark of [substantial[0], substantial.at(-1)]) restoreRequest(remark);
  const requests = remarks.filter(isRequest);
  const now =
    requests.at(-1) ?? (hasFirst ? undefined : remarks.findLast((remark) => remainder(remark.sentences) !== ''));
  const first = hasFirst ? undefined : requests[0];
  const leadUp = leadUpTo(now, remarks);
  const lastOf = new Map(remarks.map((remark) => [remark.text, remark]));

  const items = remarks.flatMap((remark, index): Item[] => {
    const { n, sentences } = remark;
    const text = remainder(sentences);
    if (text === '') return [];
    const base = { id: `said:${n}`, sources: [{ n }], topic: vocabulary.topicOf(text) };
    const promises = sentences.map((sentence) => promise(sentence, remark.workTerms, vocabulary));
    const sized = (prefix: string, length: number, whole: string = text): Forms =>
      forms(
        prefix + keepEnds(whole, MESSAGE_CHARS),
        prefix + (text.length <= length ? text : essence(sentences, promises, length)),
      );
    const request = (forms: Forms, worth: number, wholeWorth: number): Item[] => [
      { ...base, section: 'request', ...forms, worth, wholeWorth },
    ];

    if (remark === now) {
      const whole = isFinished ? text : remainder(sentences, ({ text, paste }) => paste ?? text);
      const suffix = remarks.slice(index + 1).some(answersAgent) ? WORDING.laterReplies : '';
      const { text: long, short } = sized(WORDING.now, SHORT_REQUEST_CHARS, whole);
      const sizes = { text: long + suffix, short: short && short + suffix };
      return [
        {
          ...base,
          section: 'request',
          ...sizes,
          worth: WORTH.request + 5,
          wholeWorth: WORTH.changedFile - 1,
          essential: true,
        },
      ];
    }
    if (remark === first)
      return request(sized(WORDING.first, SHORT_REQUEST_CHARS / 2), WORTH.changedFile - 1, WORTH.high);
    if (leadUp.includes(remark))
      return request(sized(WORDING.leadUp, SHORT_REQUEST_CHARS / 2), WORTH.open - 1, WORTH.high);

    const score = Math.max(...sentences.map((sentence) => (sentence.moved ? 0 : sentence.score)));
    const fresh = recency(index, remarks.length, 4);
    if (answersAgent(remark)) {
      const worth = n > (now?.n ?? 0) ? WORTH.request - 1 + fresh : WORTH.high + 5 + 10 * Math.max(fresh, score);
      const topic = base.topic ?? vocabulary.topicOf(vault.conceal(keepStart(remark.prompt?.text ?? '', 2000)));
      const section = remark.declined && n < (now?.n ?? 0) ? 'said' : 'decisions';
      return [
        { ...base, section, ...answerForms(remark, text, vault), worth, wholeWorth: WORTH.low + 20 * fresh, topic },
      ];
    }
    if (isShortReply(text) || lastOf.get(remark.text) !== remark) return [];
    const isChoice =
      text.length <= SHORT_MESSAGE_CHARS && !isQuestion(text) && sentences.some(({ cued }) => CUES.choice.test(cued));
    const promised = Math.max(...promises);
    const asRule =
      score >= MAYBE_RULE || isChoice ? WORTH.high + 5 + 10 * Math.max(score, isChoice ? 0.5 : 0) + 4 * promised : 0;
    const worth = Math.max(asRule, WORTH.middle + 25 * Math.max(promised, fresh) + 20 * Math.min(score, MAYBE_RULE));
    return [
      {
        ...base,
        section: isChoice ? 'decisions' : 'said',
        ...sized('', SHORT_MESSAGE_CHARS),
        worth,
        wholeWorth: WORTH.middle + 5 * fresh,
      },
    ];
  });
  // The current request leads, and the others follow from the latest.
  return [
    ...items.filter(({ section }) => section === 'request').reverse(),
    ...items.filter(({ section }) => section !== 'request'),
  ];
}
