import { oneLine } from '@baton/session';
import { CUES } from '../../rules/cues.ts';
import { isQuestion } from '../../rules/rule-score.ts';
import { code, gist, keepStart, splitSentences } from '../../text/cut.ts';
import { coverage, termsOf } from '../../text/terms.ts';
import { type Role, type Sentence, textOf } from '../fact.ts';

const MAX_SENTENCES = 200;
const MAX_SENTENCE_CHARS = 600;
const MAX_CODE_CHARS = 400;
/** Code this short is a command or a value, and part of the sentence before it. */
const INLINE_CODE_CHARS = 120;
const MAX_HEADING_CHARS = 50;
const NEIGHBOURS = 3;
const SAME_SUBJECT = 0.4;
const OVERTAKEN = 0.8;

const FENCED = /^[ \t]{0,12}```.*\n([\s\S]*?)(?:^[ \t]{0,12}```.*$|(?![\s\S]))/m;
const DECORATION = /\*\*|(?!↔)[\p{Extended_Pictographic}✓✔]\uFE0F? ?|^\W*[-─━=]{3}[-─━=|: ]*$/gu;
const FILE_LINK = /\[([^[\]\n]{1,200})\]\((?!http)[^()\s]{1,400}\)/g;
const MARKER = /^\s{0,12}(?:#{1,6}|[-*•+]|\d{1,2}[.)]) +/;
const NUMBER = /^(\d{1,2})[.)] /;
const PRAISE =
  /^(?:(?:(?:perfect|great|excellent|good|nice)(?: \w+)?|awesome|exactly|ok(?:ay)?|right|hmm+|wait|interesting|alright|all right|ah|(?:now )?I (?:see|understand)(?: the (?:issue|problem))?(?: now)?|got it|sure|absolutely|you're (?:\w+ )?right)(?:[!.,:]+| [-—]) *)+/i;
const NARRATION =
  /^(?:(?:now|next|first|then|finally|so),? )?(?:let me|let's|I(?:'ll| will|'m going to|'m \w+ing| (?:also )?need to| should))\b|^now,? (?:add|update|run|fix|check|test|create)\b/i;
const LOOKING =
  /^(?:\S+ ){1,5}?(?:check|look|read|see|examine|understand|search|find|verify|investigate|explore|inspect|mark|test|run)\b/i;
const GUESS = /\b(?:might|may be|maybe|perhaps|probably|likely|I (?:bet|think|suspect|guess)|strange|seems?)\b/i;
const NEXT =
  /\b(?:next steps?|remaining|remains?|still (?:need|ha(?:ve|s)|missing|to)|not yet|(?:have not|haven't) \w+|left to|to-?do|pending|follow-?ups?)\b/i;
const EMPTY_OFFER =
  /anything else|(?:how|what) can I help|what would you like|any (?:other )?questions|let me know if/i;
/** Headings over lists that sell the work, or that repeat what the brief has from the record itself. */
const BULK_HEADING = /\b(?:benefits|advantages|features|concepts|user messages|files and code)\b/i;

export const LIVE_HEADING = /\b(?:pending|current (?:work|state)|next steps?|in progress|remaining|to-?do)\b/i;

function roleOf(text: string, heading: string, previous: Role | undefined): Role {
  if (isQuestion(text)) return 'question';
  if (NEXT.test(text) || NEXT.test(heading)) return 'next';
  const mends = previous === 'finding' || (previous === 'statement' && CUES.finding.test(text));
  if (NARRATION.test(text)) return LOOKING.test(text) ? 'looking' : mends ? 'remedy' : 'narration';
  if (GUESS.test(text)) return 'guess';
  if (BULK_HEADING.test(heading)) return 'bulk';
  return CUES.finding.test(text) ? 'finding' : 'statement';
}

/** An agent's Markdown as plain sentences, without praise and decoration, and without what is under `skipped` headings. */
export function agentsSentences(markdown: string, skipped?: RegExp): Sentence[] {
  const sentences: Sentence[] = [];
  /** The last heading of the top level, and the last line of any kind that introduces a list. */
  let chapter = '';
  let under: number | undefined;
  const add = (text: string, role: Role): void => {
    if (skipped?.test(chapter) || sentences.length >= MAX_SENTENCES) return;
    const problem = role === 'remedy' ? sentences.at(-1) : undefined;
    // Without its remedy, a problem reads as open.
    if (problem) problem.under ??= sentences.length;
    sentences.push({ text: `${text} `, role, under });
  };

  function addLine(line: string): void {
    const plain = oneLine(
      line
        .replace(MARKER, '')
        .replace(DECORATION, '')
        .replace(FILE_LINK, '$1')
        .replace(/^\s*\||\|\s*$/g, ''),
    );
    const isHeading = /^#{1,6} /.test(line) || (/:$/.test(plain) && plain.length < MAX_HEADING_CHARS);
    if (isHeading && /^(?:#|\d|\*\*)/.test(line)) chapter = plain;
    if (termsOf(plain).size === 0) return;
    const isItem = MARKER.test(line) || /^[\s|]/.test(line);
    if (
      isHeading ||
      (!isItem && sentences[under ?? -1]?.role !== 'heading') ||
      (!isItem && under !== sentences.length - 1)
    )
      under = undefined;
    if (isHeading && !NARRATION.test(plain.replace(PRAISE, ''))) add(plain.replace(/:?$/, ':'), 'heading');
    else {
      // The user may answer with a number.
      let number = NUMBER.exec(line)?.[1] ?? '';
      for (const part of splitSentences(plain)) {
        const text = keepStart(part.replace(PRAISE, '').trim(), MAX_SENTENCE_CHARS);
        if (text === '' || EMPTY_OFFER.test(text)) continue;
        const heading = `${chapter} ${sentences[under ?? -1]?.text ?? ''}`;
        const role = line.startsWith('|') ? 'bulk' : roleOf(text, heading, sentences.at(-1)?.role);
        add((number && `(${number}) `) + (/[.!?:;,…。]$/.test(text) ? text : `${text};`), role);
        number = '';
      }
    }
    if (isHeading || (plain.endsWith(':') && !isItem)) under = sentences.length - 1;
  }

  for (const [index, block] of markdown.split(FENCED).entries()) {
    const last = sentences.at(-1);
    if (index % 2 === 0) for (const line of block.split('\n')) addLine(line);
    else if (last && block.length <= INLINE_CODE_CHARS && !skipped?.test(chapter)) {
      last.text += `${code(block)} `;
      if (last.role === 'heading') last.role = 'statement';
    } else add(code(gist(block, MAX_CODE_CHARS)), 'bulk');
  }
  return sentences;
}

/** The question that ends a reply, with the sentence before it if it cannot stand alone. */
export function closingQuestion(sentences: Sentence[]): Sentence[] {
  const at = sentences.findLastIndex(({ role }) => role === 'question');
  const question = at >= sentences.length - 2 ? sentences[at] : undefined;
  return question ? sentences.slice(question.text.length < 40 ? Math.max(at - 1, 0) : at, at + 1) : [];
}

/** Notes how much of each sentence a later one says again. `texts` run from the latest. */
export function markRepeats(texts: Sentence[][]): void {
  const seen = new Set<string>();
  for (const sentence of texts.flat()) {
    const terms = [...termsOf(sentence.text)];
    const pairs = terms.length > 1 ? terms.slice(1).map((term, index) => `${terms[index]} ${term}`) : [sentence.text];
    const repeated = pairs.filter((pair) => seen.has(pair)).length;
    if (repeated > 0) sentence.repeated = Math.round((100 * repeated) / pairs.length) / 100;
    for (const pair of pairs) seen.add(pair);
  }
}

/** An account of a problem gives way to the agent's next accounts of it. `remarks` are in order. */
export function markOvertaken(remarks: Sentence[][]): void {
  for (const [index, sentences] of remarks.entries()) {
    const later = remarks.slice(index + 1, index + 1 + NEIGHBOURS).flat();
    const accounts = termsOf(textOf(later.filter(({ role }) => role === 'finding' || role === 'remedy')));
    for (const sentence of coverage(termsOf(textOf(sentences)), accounts) >= SAME_SUBJECT ? sentences : [])
      sentence.repeated = Math.max(sentence.repeated ?? 0, OVERTAKEN);
  }
}
