import { oneLine, tail } from '@baton/session';
import { forms, type Item } from '../../item.ts';
import type { Vault } from '../../secrets/vault.ts';
import { code, gist, keepEnd, keepEnds } from '../../text/cut.ts';
import { coverage, termsOf } from '../../text/terms.ts';
import { closingQuestion, plain } from '../agent/text.ts';
import { CUES } from './cues.ts';
import { normalize } from './normalize.ts';
import { isQuestion } from './rule-score.ts';
import type { UserTurn } from './turns.ts';

const MAX_SHORT_REPLY_CHARS = 60;
const MAX_OPTION_WORDS = 3;
const ANSWER_CHARS = 6000;
const SHORT_ANSWER_CHARS = 300;
const PROPOSAL_CHARS = 500;
const SHORT_PROPOSAL_CHARS = 220;
const CALL_CHARS = 80;

const BARE_COMMAND = /^\/[\w:-]*$/;

/** Thanks, a nudge to go on, or a command with nothing after it. */
export const isEmptyTalk = (text: string): boolean =>
  text.length <= MAX_SHORT_REPLY_CHARS && (BARE_COMMAND.test(text) || CUES.pleasantry.test(normalize(text)));

const startsWithAssent = (text: string): boolean => CUES.assent.exec(normalize(text))?.index === 0;

/** "Yeah, do it all" means nothing alone. */
export function isShortReply(text: string): boolean {
  if (text.length > MAX_SHORT_REPLY_CHARS || isQuestion(text)) return false;
  const terms = termsOf(text).size;
  return terms === 0 || isEmptyTalk(text) || (terms <= 1 && startsWithAssent(text));
}

/** Whether the user's words answer what the agent had just said. */
export function answersAgent({ prompt, replyTo, text }: UserTurn): boolean {
  if (replyTo !== undefined) return true;

  if (!prompt || prompt.aborted || text.length > MAX_SHORT_REPLY_CHARS || isQuestion(text) || BARE_COMMAND.test(text))
    return false;
  const question = closingQuestion(prompt.text);
  if (!question) return isShortReply(text) && !isEmptyTalk(text) && startsWithAssent(text);
  // "Minor, this is a big change" picks one of the options with its first words.
  const opening = text.split(/[,.;!]/, 1)[0] ?? '';
  const choice = termsOf(opening);
  const picksOption =
    opening.split(' ').length <= MAX_OPTION_WORDS && coverage(choice, termsOf(tail(prompt.text, 300))) === 1;
  return startsWithAssent(text) || picksOption;
}

/** Starts at a sentence, where one starts in time. */
function endOf(text: string, length: number): string {
  const end = keepEnd(text, length);
  const start = end === text ? -1 : end.slice(0, length / 2).search(/(?<=[.!?] )\S/);
  return start > 0 ? end.slice(start) : end;
}

/** The answer together with what it answers. */
export function answerForms(
  { prompt, replyTo, declined }: UserTurn,
  answer: string,
  vault: Vault,
): Pick<Item, 'text' | 'short'> {
  const asked = plain(replyTo ?? prompt?.text ?? '', vault);
  const line = (answerChars: number, proposalChars: number): string => {
    const quote = `"${keepEnds(answer, answerChars)}"`;
    if (declined) return `${quote}, declining ${code(gist(asked.replace(/cd \S+ && /, ''), CALL_CHARS))}`;
    const proposal = oneLine(asked.replace(/^```.*$/gm, '').replace(/(?<=[^\s.!?:;,])\n+(?=.)/g, '; '));
    return `${quote} to: ${replyTo === undefined ? endOf(proposal, proposalChars) : gist(proposal, proposalChars)}`;
  };
  return forms(line(ANSWER_CHARS, PROPOSAL_CHARS), line(SHORT_ANSWER_CHARS, SHORT_PROPOSAL_CHARS));
}
