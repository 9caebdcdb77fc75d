import { oneLine, tail } from '@baton/session';
import { forms, type Item, recency, WORTH } from '../../item.ts';
import type { Vault } from '../../secrets/vault.ts';
import { gist, keepEnd, keepEnds, keepStart } from '../../text/cut.ts';
import { termsOf } from '../../text/terms.ts';
import { WORDING } from '../../wording.ts';
import type { Vocabulary } from '../topics.ts';
import { CUES, normalize } from './cues.ts';
import { type Remark, type Sentence, textOf } from './remarks.ts';
import { isQuestion, MAYBE_RULE } from './rule-score.ts';

const MESSAGE_CHARS = 6000;
const SHORT_MESSAGE_CHARS = 240;
const SHORT_REQUEST_CHARS = 700;
const PROPOSAL_CHARS = 600;
const SHORT_PROPOSAL_CHARS = 220;
const MAX_SHORT_REPLY_CHARS = 60;
const PLEASANTRY =
  /^ (?:(?:thanks?|thank you|thx|ty|great|nice|cool|good|perfect|awesome|ok|okay|please|continue|go on|keep going|carry on|proceed|resume|next|try again|retry|again|hi|hello|hey|done|works|danke|weiter|gracias|merci|谢谢|继续|繼續|続けて|,) )*$/;

/** What is left of a message once its rules are listed elsewhere. */
function remainder(sentences: Sentence[], keep: (sentence: Sentence) => boolean = () => true): string {
  const parts = sentences.map((sentence) => (!sentence.moved && keep(sentence) ? sentence.text : '\0'));
  return parts
    .join('')
    .replace(/^\0+|\0+$/g, '')
    .replace(/\0+/g, '[…] ')
    .trim();
}

/** The sentences most likely to matter later, which need not be the first. */
function essence(sentences: Sentence[], length: number, vocabulary: Vocabulary): string {
  const own = sentences.filter((sentence) => sentence.isOwn && !sentence.moved);
  const weighed = own.map((sentence, index) => ({
    sentence,
    weight: sentence.score + vocabulary.novelty(sentence.text) / 4 + (index === 0 ? 0.1 : 0),
  }));
  const kept = new Set<Sentence>();
  let left = length;
  for (const { sentence } of weighed.sort((a, b) => b.weight - a.weight)) {
    if (kept.size > 0 && sentence.text.length > left && (sentence.score < MAYBE_RULE || left < -length)) continue;
    kept.add(sentence);
    left -= sentence.text.length;
  }
  const text = remainder(sentences, (sentence) => kept.has(sentence));
  const isCut =
    own.at(-1) !== [...kept].find((sentence) => sentence === own.at(-1)) || sentences.at(-1)?.isOwn === false;
  return text ? keepEnds(text, length * 2) + (isCut ? ' […]' : '') : keepEnds(remainder(sentences), length);
}

const isPleasantry = (text: string): boolean =>
  text.length <= MAX_SHORT_REPLY_CHARS && PLEASANTRY.test(normalize(text));

/** "Yeah, do it all" means nothing alone. */
function isShortReply(text: string): boolean {
  if (text.length > MAX_SHORT_REPLY_CHARS || isQuestion(text)) return false;
  const cued = normalize(text);
  const terms = termsOf(text).size;
  return terms === 0 || isPleasantry(text) || (terms <= 2 && CUES.assent.exec(cued)?.index === 0);
}

/** The end of what the agent said, if the user's reply can be an answer to it. */
function proposalOf({ prompt, replyTo, sentences }: Remark, vault: Vault): string | undefined {
  if (replyTo) return oneLine(vault.conceal(replyTo));
  const text = textOf(sentences);
  if (!prompt || prompt.aborted || !isShortReply(text)) return undefined;
  const asks = /[?？]/.test(tail(prompt.text, 300));
  if (isPleasantry(text) ? !asks || !CUES.assent.test(normalize(text)) : !asks && !CUES.assent.test(normalize(text)))
    return undefined;
  return oneLine(vault.conceal(prompt.text).replace(/```[\s\S]*?```|\*\*|^#+ /gm, ''));
}

/** Starts at a sentence, where one starts in time. */
function endOf(text: string, length: number): string {
  const end = keepEnd(text, length);
  const start = end === text ? -1 : end.slice(0, length / 2).search(/(?<=[.!?:] )\S/);
  return start > 0 ? end.slice(start) : end;
}

function decisionForms(remark: Remark, proposal: string): Pick<Item, 'text' | 'short'> {
  const answer = remainder(remark.sentences);
  const cut = remark.replyTo ? gist : endOf;
  const line = (answerChars: number, proposalChars: number): string =>
    `"${keepEnds(answer, answerChars)}" to: ${cut(proposal, proposalChars)}`;
  return forms(line(MESSAGE_CHARS, PROPOSAL_CHARS), line(SHORT_MESSAGE_CHARS, SHORT_PROPOSAL_CHARS));
}

const isRequest = (remark: Remark): boolean => {
  const text = remainder(remark.sentences);
  return !remark.replyTo && text !== '' && !isShortReply(text);
};

/** The request, the decisions and the rest of the user's words. `hasFirst` is set when an earlier session holds the first request. */
export function saidItems(remarks: Remark[], hasFirst: boolean, vocabulary: Vocabulary, vault: Vault): Item[] {
  const requests = remarks.filter(isRequest);
  const now = requests.at(-1) ?? remarks.at(-1);
  const first = hasFirst ? undefined : requests[0];
  const lastOf = new Map(remarks.map((remark) => [textOf(remark.sentences), remark]));

  return remarks.flatMap((remark, index): Item[] => {
    const { n, sentences } = remark;
    const text = remainder(sentences);
    if (text === '') return [];
    const base = { id: `said:${n}`, sources: [{ n }], topic: vocabulary.topicOf(text) };
    const shortened = (prefix: string, length: number): Pick<Item, 'text' | 'short'> =>
      forms(
        prefix + keepEnds(text, MESSAGE_CHARS),
        prefix + (text.length <= length ? text : essence(sentences, length, vocabulary)),
      );
    const score = Math.max(...sentences.map((sentence) => (sentence.moved ? 0 : sentence.score)));
    const fresh = recency(index, remarks.length, 6);

    if (remark === now) {
      return [
        {
          ...base,
          section: 'request',
          ...shortened(WORDING.now, SHORT_REQUEST_CHARS),
          worth: WORTH.request + 5,
          wholeWorth: WORTH.changedFile - 1,
          essential: true,
        },
      ];
    }
    if (remark === first) {
      return [
        {
          ...base,
          section: 'request',
          ...shortened(WORDING.first, SHORT_MESSAGE_CHARS),
          worth: WORTH.changedFile - 1,
          wholeWorth: WORTH.high,
        },
      ];
    }
    const proposal = proposalOf(remark, vault);
    if (proposal) {
      const worth =
        n > (now?.n ?? 0) ? WORTH.request : WORTH.high - 5 + 20 * Math.max(fresh, score) + (remark.replyTo ? 5 : 0);
      return [
        {
          ...base,
          section: 'decisions',
          ...decisionForms(remark, proposal),
          worth,
          topic: vocabulary.topicOf(proposal),
        },
      ];
    }
    if (isShortReply(text) || lastOf.get(textOf(sentences)) !== remark) return [];
    const isChoice =
      text.length <= SHORT_REQUEST_CHARS && !isQuestion(text) && CUES.choice.test(normalize(keepStart(text, 300)));
    const novelty = Math.max(
      ...sentences.map((sentence) => (sentence.isOwn && !sentence.moved ? vocabulary.novelty(sentence.text) : 0)),
    );
    const lasting =
      score >= MAYBE_RULE || isChoice ? WORTH.high + 4 + 10 * Math.max(score, isChoice ? 0.5 : 0) + 5 * novelty : 0;
    const worth = Math.max(
      lasting,
      WORTH.middle + 20 * Math.max(novelty, fresh * 1.3) + 20 * Math.min(score, MAYBE_RULE) * (1 - fresh),
    );
    return [
      {
        ...base,
        section: isChoice ? 'decisions' : 'said',
        ...shortened('', SHORT_MESSAGE_CHARS),
        worth,
        wholeWorth: WORTH.middle - 2 + 10 * fresh,
      },
    ];
  });
}
