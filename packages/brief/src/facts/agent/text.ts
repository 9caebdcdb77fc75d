import { head, tail } from '@baton/session';
import type { Vault } from '../../secrets/vault.ts';
import { concealEnds } from '../../text/cut.ts';

const MAX_SCANNED_CHARS = 50_000;
const MAX_FINDING_SCAN_CHARS = 6000;
const MAX_CLAIM_CHARS = 300;

const OFFER =
  /[?？]\W{0,3}$|^(?:if you(?:'d| would)? (?:want|like)|let me know (?:if|which|whether) you(?:'d| would)? (?:want|like|prefer) me)/i;
const EMPTY_OFFER = /anything else|(?:how|what) can I help|what would you like|any (?:other )?questions/i;
const CLAIM =
  /\b(?:tests?|checks?|builds?|suite|everything|CI)\b[^.\n]{0,40}\b(?:pass(?:es|ed|ing)?|green|succeed(?:s|ed)?|works?|working)\b|\b(?:is|are|now|I've|I have) (?:fixed|resolved)\b|^\W*(?:fixed|all done)\b/i;
const REMAINING =
  /\b(?:I still (?:need|have) to|I (?:have not|haven't|did not|didn't) (?:yet|get to|finish)|(?:is|are) (?:not (?:\w+ )?yet|still (?:missing|unfinished|to (?:do|be)))|remains? to be|(?:left|still) to do)\b/i;
const HEDGE = /\b(?:not|no|if|once|until|should|whether|but|except|fail\w*)\b|n't|\?/i;

export const sentencesOf = (text: string): string[] =>
  text
    .split(/(?<=[.!?])\s|(?<=[。！？])|\n/)
    .map((sentence) => sentence.trim())
    .filter(Boolean);

/** An agent's Markdown, without the emphasis and headings that cost tokens and would compete with the brief's own. */
export const plain = (text: string, vault: Vault): string =>
  concealEnds(text, MAX_SCANNED_CHARS, vault.conceal)
    .replace(/\*\*(?=\S)([^*\n]{1,200})\*\*/g, '$1')
    .replace(/^#{2,6} /gm, '')
    .trim();

/** The question or offer that ends a reply, with the sentence before it if it cannot stand alone. */
export function closingQuestion(reply: string): string | undefined {
  const sentences = sentencesOf(tail(reply, 1000)).slice(-3);
  const at = sentences.findLastIndex((sentence) => OFFER.test(sentence));
  const question = sentences[at];
  if (!question || EMPTY_OFFER.test(question)) return undefined;
  return question.length < 40 ? sentences.slice(Math.max(at - 1, 0), at + 1).join(' ') : question;
}

export const remainingWork = (reply: string): string | undefined =>
  sentencesOf(reply).find((sentence) => REMAINING.test(sentence) && !sentence.endsWith(':'));

export const successClaim = (reply: string): string | undefined =>
  sentencesOf(reply).find(
    (sentence) => sentence.length < MAX_CLAIM_CHARS && CLAIM.test(sentence) && !HEDGE.test(sentence),
  );

/** The agent settles a question, or gives up on an approach. */
const FINDING =
  /\b(?:(?:I|[Ww]e)(?:'ve|'ll)? (?:decided|chose|went with|go with|ruled out|reverted|abandoned)|[Dd]ecision:|[Rr]oot cause (?:is|was)|(?:approach|attempt|idea) (?:did not|didn't|won't|does not|doesn't) work|dead end|I tried\b[^.\n]{5,160}\bbut)\b/;

/** The paragraph of a reply that states a finding, unless it only leads up to one. */
export function findingIn(reply: string): string | undefined {
  const at = head(reply, MAX_FINDING_SCAN_CHARS).search(FINDING);
  const paragraph =
    at === -1
      ? undefined
      : reply
          .slice(reply.lastIndexOf('\n', at) + 1)
          .split('\n', 1)[0]
          ?.trim();
  return paragraph && !/:\**$/.test(paragraph.slice(-4)) ? paragraph : undefined;
}
