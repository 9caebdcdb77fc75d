import { CUES } from '../../rules/cues.ts';
import { normalize } from '../../rules/normalize.ts';
import { isQuestion } from '../../rules/rule-score.ts';
import { termsOf } from '../../text/terms.ts';

const MAX_SHORT_REPLY_CHARS = 60;
const BARE_COMMAND = /^\/[\w:-]*$/;

/** Thanks, a nudge to go on, or a command with nothing after it. */
export const isEmptyTalk = (text: string): boolean =>
  text.length <= MAX_SHORT_REPLY_CHARS && (BARE_COMMAND.test(text) || CUES.pleasantry.test(normalize(text)));

/** A yes, a no or a choice, which means little without what it answers. */
export const isAssent = (text: string): boolean =>
  text.length <= MAX_SHORT_REPLY_CHARS && !isQuestion(text) && CUES.assent.exec(normalize(text))?.index === 0;

/** It names work of its own. */
export const isSubstantial = (text: string): boolean =>
  !isEmptyTalk(text) && termsOf(text).size > (isAssent(text) ? 1 : 0);
