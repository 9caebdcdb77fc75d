import { MAYBE_RULE } from '../../rules/rule-score.ts';
import type { Mark } from '../../scan/marks.ts';
import { readCommand } from '../../scan/purpose.ts';
import type { Scan } from '../../scan/scan.ts';
import { settles } from '../../scan/settles.ts';
import { coverage, termsOf } from '../../text/terms.ts';
import { type Fact, type FactOf, type Sentence, sectionOf } from '../fact.ts';

/** The sessions that keep a stretch of timeline. */
const RECENT_SESSIONS = 3;
/** Of each kind. Only the middle of a chain grows with its length, so that is where little may come from. */
const MAX_OLDER_CLAIMS = 4;
const LASTING = 0.5;
const SAME_WORK = 0.7;

const FINISHED = /\b(?:done|added|fixed|finished|implemented|completed?|created|wrote|written|updated|removed)\b/i;
const UNFINISHED = /\b(?:not|still|next|remain\w*|yet|will)\b|n't|'ll|\[ \]/i;

/** A command that this session ran again has a verdict of its own. */
function isStillFailing({ command }: FactOf<'failure'>, { runs }: Scan): boolean {
  const failedAgain = [...runs.failures.values()].flatMap(({ steps }) => steps.map(({ key }) => key));
  return readCommand(command).steps.some(
    (step) => !failedAgain.includes(step.key) && ![...runs.passed.values()].some((passed) => settles(passed, step)),
  );
}

/** An item is no longer the earlier session's once this one has it among its todos, or says that it did it. */
function openTest(own: Fact[]): (text: string) => boolean {
  const work = own.flatMap((fact) => {
    if (fact.kind === 'todo') return fact.text;
    if (fact.kind === 'finished') return fact.todos;
    const said = fact.kind === 'agent' ? fact.sentences.map(({ text }) => text) : [];
    return said.filter((text) => FINISHED.test(text) && !UNFINISHED.test(text));
  });
  return (text) => !work.some((done) => coverage(termsOf(text), termsOf(done)) >= SAME_WORK);
}

const mayLast = ({ rule = 0, lasting = 0 }: Sentence): boolean => rule >= MAYBE_RULE || lasting >= LASTING;

/** What of an earlier brief still holds, or is still worth telling, after the session that was given it at `mark`. */
export function carriedOn(facts: Fact[], own: Fact[], scan: Scan, mark: Mark, isReport: boolean): Fact[] {
  const isStillOpen = openTest(own);
  const turns = scan.turns.filter(({ turn }) => turn >= mark.turn);
  const isUntouched = turns.length === 1 && turns[0]?.calls === 0;
  const isInHand = !isReport && turns.length === 1 && (isUntouched || !turns[0]?.isAnswered);
  const hasFirst = facts.some((fact) => fact.kind === 'request' && fact.which === 'first');
  const oldest = Math.max(...facts.map(({ age }) => age.sessions));

  function carry(fact: Fact): Fact | false {
    const isRecent = fact.age.sessions <= RECENT_SESSIONS;
    switch (fact.kind) {
      case 'rule':
      case 'skill':
      case 'effect':
        return fact;
      case 'request':
        if (fact.which === 'now' && isInHand) return fact;
        return !isReport && (fact.which === 'first' || !hasFirst)
          ? { ...fact, which: 'first' }
          : { ...fact, kind: 'user' };
      case 'user': {
        if (isRecent) return fact;
        const sentences = fact.sentences.filter(mayLast).map((sentence) => ({ ...sentence, under: undefined }));
        return fact.age.sessions === oldest && sentences.length > 0 && { ...fact, sentences };
      }
      case 'failure': {
        const isLeftBehind = fact.isLeftBehind || turns.filter(({ hasChanges }) => hasChanges).length > 1;
        const isOutdated = fact.isOutdated || scan.files.lastEdit > mark.position;
        return isStillFailing(fact, scan) && (isRecent || !isLeftBehind) && { ...fact, isLeftBehind, isOutdated };
      }
      case 'todo':
      case 'undelivered':
        return isStillOpen(fact.text) && fact;
      case 'plan':
        return isRecent && (fact.status === 'pending' && !isUntouched ? { ...fact, status: 'replaced' } : fact);
      case 'subagent':
        return isRecent && { ...fact, isUnread: fact.isUnread && isUntouched };
      case 'file':
        // After one hop, git knows them.
        return fact.age.sessions === 1 && ['added', 'modified', 'deleted'].includes(fact.touch) && fact;
      case 'session':
      case 'older-sessions':
      case 'git':
      case 'uncommitted':
        return false;
      case 'line':
        if (fact.section === 'open') return (isUntouched || fact.by !== 'brief') && isStillOpen(fact.text) && fact;
        if (fact.section === 'decisions' || fact.section === 'learnt') return (isRecent || fact.by === 'user') && fact;
    }
    // Any other claim was true of its moment only.
    return (sectionOf(fact) === 'happened' ? isRecent : isUntouched) && fact;
  }

  const carried = facts.flatMap((fact) => carry(fact) || []);
  const isLimited = ({ kind, age }: Fact): boolean =>
    age.sessions > RECENT_SESSIONS && ['effect', 'failure', 'todo', 'line'].includes(kind);
  const older = carried.filter(isLimited).sort((a, b) => a.age.messages - b.age.messages);
  const rankOf = (fact: Fact): number => older.filter(({ kind }) => kind === fact.kind).indexOf(fact);
  return carried.filter((fact) => !isLimited(fact) || rankOf(fact) < MAX_OLDER_CLAIMS);
}
