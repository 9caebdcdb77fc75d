import { head } from '@baton/session';
import { coverage, termsOf } from '../../text/terms.ts';
import { WORDING } from '../../wording.ts';
import { sentencesOf } from '../agent/text.ts';
import type { SessionLog } from '../session-log.ts';
import { readCommand } from '../work/purpose.ts';
import { settles } from '../work/settles.ts';

const MAX_SCANNED_CHARS = 4000;
const SAME_WORK = 0.7;

const FAILED_COMMAND = /^`+ ?(.+?) ?`+ failed\b/;
const FINISHED = /\b(?:done|added|fixed|finished|implemented|completed?|created|wrote|written|updated|removed)\b/i;
const UNFINISHED = /\b(?:not|still|next|remain\w*|yet|will)\b|n't|'ll|\[ \]/i;

/** A command that this session ran again has a verdict of its own. What was merely unverified, any check settles. */
export function isStillFailing(line: string, { runs }: SessionLog): boolean {
  const command = FAILED_COMMAND.exec(line)?.[1];
  if (!command) return runs.lastCheck === undefined;
  const failedAgain = runs.failures.list().flatMap(({ steps }) => steps.map(({ key }) => key));
  return readCommand(command).steps.some(
    (step) => !failedAgain.includes(step.key) && !runs.passed.list().some((passed) => settles(passed, step)),
  );
}

/** An item is no longer the earlier session's once this one has it among its todos, or says that it did it. */
export function openItemTest({ todos, closingReplies, lastReply }: SessionLog): (line: string) => boolean {
  const listed = [...todos.list.values(), ...todos.checklist, ...todos.closed.list()].map(({ text }) => text);
  const claims = [...closingReplies, ...(lastReply ? [lastReply] : [])]
    .flatMap(({ text }) => sentencesOf(head(text, MAX_SCANNED_CHARS)))
    .filter((sentence) => FINISHED.test(sentence) && !UNFINISHED.test(sentence));
  const work = [...listed, ...claims].map(termsOf);
  return (line) => {
    const terms = termsOf(line.replace(WORDING.undelivered, '').replace('(in progress)', ''));
    return !work.some((done) => coverage(terms, done) >= SAME_WORK);
  };
}
