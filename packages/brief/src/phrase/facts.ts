import { posix } from 'node:path';
import { type Outcome, plural } from '@baton/session';
import { CHANGE_CHARS, type Fact, type FactOf, type Said, type Sentence } from '../facts/fact.ts';
import { code, gist, keepEnds } from '../text/cut.ts';
import { WORDING } from './wording.ts';

const RULE_CHARS = 500;
const QUOTE_CHARS = 120;
const SENTENCE_CHARS = 3000;
const MAX_NAMED = 4;
/** After this many turns, a todo may well have been done without being ticked off. */
const STALE_TURNS = 2;

export interface Part {
  text: string;
  /** The index of the part that it cannot be understood without. */
  under?: number;
  /** It is the part before it at greater length, and takes its place. */
  isLonger?: true;
}

/** A fact in words. Any of its parts can be left out. */
export interface Phrase {
  /** Only Baton's own words. No text from a session can pose as one. */
  speaker?: string;
  lead?: string;
  parts: Part[];
  tail?: string;
  /** The parts are someone's sentences, so a gap between them is marked. */
  isQuote?: true;
  /** Neighbours with the same label share a line, as files do, and there those in one folder share its name. */
  label?: string;
  folder?: string;
}

const parts = (...texts: (string | false | undefined)[]): Phrase => ({
  parts: texts.flatMap((text) => (text ? { text } : [])),
});

const withLonger = (words: Phrase, text: string | false | undefined): Phrase =>
  text ? { ...words, parts: [...words.parts, { text, under: 0, isLonger: true }] } : words;

const quote = (sentences: Sentence[]): Phrase => ({
  isQuote: true,
  parts: sentences.map(({ text, under }) => ({ text: keepEnds(text, SENTENCE_CHARS), under })),
});

function named(paths: string[]): string {
  const more = paths.length - MAX_NAMED;
  return paths.slice(0, MAX_NAMED).map(code).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

function said({ sentences, replyTo }: Said): Phrase {
  const tail =
    replyTo && (replyTo.declines ? ` (declining ${code(gist(replyTo.text, 80))})` : ` (in answer to: ${replyTo.text})`);
  return { ...quote(sentences), tail };
}

const OUTCOMES: Partial<Record<Outcome | 'none', string>> = {
  failed: ', which failed',
  declined: ', which the user declined',
  interrupted: ', which was interrupted',
  unrecorded: ', whose result is not recorded',
  none: ', which has no result',
};
const outcomeOf = (outcome: Outcome | undefined): string => OUTCOMES[outcome ?? 'none'] ?? '';

const PLANS: Record<FactOf<'plan'>['status'], string> = {
  approved: 'The user approved this plan: ',
  rejected: 'The user did not approve this plan at the time: ',
  pending: 'The agent proposed this plan, which is not approved yet: ',
  replaced: 'An earlier plan: ',
};

function edit({ paths, isNew, before, after, outcome, error }: FactOf<'edit'>): Phrase {
  const worked = outcome === 'ok' || outcome === 'unrecorded';
  const deed = worked
    ? `${isNew ? 'Wrote' : 'Edited'} ${named(paths)}`
    : `Tried to edit ${named(paths) || 'a file'}${outcomeOf(outcome)}${error ? `: ${code(error)}` : ''}`;
  const lead = worked ? ':' : '. Had it worked:';
  if (!after) return parts(deed, before && `${lead} removed ${code(before)}`);
  const change = (text: string): string =>
    `${lead} ${before ? `${code(gist(before, 100))} became` : 'added'} ${code(text)}`;
  return withLonger(parts(deed, change(gist(after, CHANGE_CHARS))), after.length > CHANGE_CHARS && change(after));
}

const outputParts = (lines: string[]): string[] =>
  lines.map((line, index) => `${index === 0 ? ':' : ' ·'} ${code(line)}`);

const withResult = (deed: string, { outcome, output = [], detail }: FactOf<'run' | 'call'>): Phrase =>
  withLonger(parts(deed + outcomeOf(outcome), ...outputParts(output)), detail && `: ${code(detail)}`);

function run(fact: FactOf<'run'>): Phrase {
  const { byUser, command, workaround } = fact;
  const ran = `${byUser ? 'The user ran' : 'Ran'} ${code(workaround ? gist(command, QUOTE_CHARS) : command)}`;
  const tail = workaround && `. The next command that worked was ${code(gist(workaround, QUOTE_CHARS))}.`;
  return { ...withResult(ran, fact), tail };
}

function failure({ command, exitCode, errors, attempts, isOutdated }: FactOf<'failure'>): Phrase {
  const outcome = `failed${attempts > 1 ? ` ${attempts} times` : ''}${exitCode ? `, exit ${exitCode}` : ''}`;
  const tail = isOutdated ? WORDING.notRunAgain : undefined;
  return { ...parts(`${code(command)} ${outcome}`, ...outputParts(errors)), tail };
}

function pass({ command, verdict, isSure, isOutdated }: FactOf<'pass'>): string {
  const outcome = isSure ? (isOutdated ? 'passed' : 'passes') : 'showed no error (its exit code was hidden)';
  return `${code(command)} ${outcome}${isOutdated ? ', before later edits' : ''}${verdict ? `: ${code(verdict)}` : '.'}`;
}

function rule({ text, times, replaces, disagrees, amendments }: FactOf<'rule'>): Phrase {
  const notes = [
    times > 1 && ` (said ${times === 2 ? 'twice' : `${times} times`})`,
    replaces && ` (replaces "${gist(replaces, QUOTE_CHARS)}")`,
    disagrees && `${WORDING.disagrees}${gist(disagrees, QUOTE_CHARS)}")`,
    ...amendments.map((amendment) => ` (later: "${gist(amendment, RULE_CHARS)}")`),
  ];
  const line = [gist(text, RULE_CHARS), ...notes].filter(Boolean).join('');
  return { ...parts(line), speaker: amendments.length > 0 ? WORDING.user : undefined };
}

function todoNote({ age, isActive, isOutdated }: FactOf<'todo'>): string {
  if (age.turns >= STALE_TURNS && age.sessions === 0) return ` (listed ${age.turns} turns ago; may be done)`;
  if (!isActive) return '';
  return isOutdated ? ' (in progress; later edits may have done this and what follows)' : ' (in progress)';
}

function uncommitted({ paths, age }: FactOf<'uncommitted'>): string {
  if (paths.length === 0) return 'The changes were not committed by this session.';
  return `Not committed by this session${age.turns > 0 ? ', though the user may have committed some' : ''}: ${named(paths)}.`;
}

function git({ commits, base, unpushed, uncommitted }: FactOf<'git'>): string {
  const which = base ? code(`git log ${base}..${commits[0]}`) : named(commits);
  const pushed =
    unpushed === undefined
      ? ''
      : unpushed === 0
        ? ', pushed'
        : `, ${unpushed === commits.length ? '' : `${unpushed} `}not pushed`;
  const sum = (side: 'addedLines' | 'removedLines'): number =>
    uncommitted.reduce((total, file) => total + file[side], 0);
  const paths = named(uncommitted.map(({ path }) => path));
  return [
    'Git:',
    commits.length > 0 && `${plural(commits.length, 'commit')} by this session (${which})${pushed}.`,
    uncommitted.length > 0 && `Uncommitted: ${paths} (+${sum('addedLines')} −${sum('removedLines')}).`,
  ]
    .filter(Boolean)
    .join(' ');
}

function file({ path, touch, isNew, subagent, age }: FactOf<'file'>): Phrase {
  const changed =
    subagent !== undefined ? 'Changed by subagents' : age.sessions > 0 ? 'Changed in earlier sessions' : 'Changed';
  const label = touch === 'read' ? 'Read' : touch === 'uncommitted' ? 'Also uncommitted' : changed;
  const name = posix.basename(path);
  const note = touch === 'deleted' ? ' (deleted)' : isNew ? ' (new)' : '';
  return { ...parts(name + note), label, folder: path.slice(0, path.lastIndexOf(name)) };
}

function wordsOf(fact: Fact): Phrase {
  switch (fact.kind) {
    case 'request':
      return { ...said(fact), speaker: WORDING[fact.which] };
    case 'user':
      return { ...said(fact), speaker: fact.isFromParent ? 'Parent agent: ' : WORDING.user };
    case 'agent':
      return { ...quote(fact.sentences), speaker: WORDING.agent, tail: fact.isCutOff ? ' (cut off)' : undefined };
    case 'summary':
      return { ...quote(fact.sentences), speaker: "The agent's summary up to here: " };
    case 'plan':
      return { ...quote(fact.sentences), speaker: PLANS[fact.status] };
    case 'subagent': {
      const who = fact.description ? `Subagent "${fact.description}"` : 'A subagent';
      return {
        ...quote(fact.sentences),
        lead: `${who} reported${fact.isUnread ? ', and the agent never read it' : ''}: `,
      };
    }
    case 'commit':
      return parts(`Committed${fact.hash ? ` ${fact.hash}` : ''}: ${fact.subject}`);
    case 'finished':
      return parts(`The agent marked as done: ${fact.todos.join('; ')}`);
    case 'edit':
      return edit(fact);
    case 'run':
      return run(fact);
    case 'call':
      return withResult(`Called ${fact.name} ${code(fact.text)}`, fact);
    case 'interrupt':
      return parts('The user interrupted.');
    case 'rule':
      return rule(fact);
    case 'pass':
      return parts(pass(fact));
    case 'effect':
      return parts(
        WORDING.doNotRepeat +
          code(fact.command) +
          (fact.isOutdated ? ' (for the work up to then; later changes need their own push)' : ''),
      );
    case 'failure':
      return failure(fact);
    case 'no-result':
      return parts(
        `${code(fact.command)} ${fact.outcome ? 'was interrupted' : 'has no result'}, so it may or may not have taken effect.`,
      );
    case 'unchecked':
      return parts(`${named(fact.paths)} ${fact.paths.length === 1 ? 'was' : 'were'} edited after the last check.`);
    case 'todo':
      return parts(`[ ] ${fact.text}${todoNote(fact)}`);
    case 'undelivered':
      return parts(`${WORDING.undelivered}"${fact.text}"`);
    case 'question':
      return parts(`The agent asked, and the user has not answered: "${fact.text}"`);
    case 'lost-subagent':
      return parts(`Subagent "${fact.text}" was stopped before it reported.`);
    case 'git':
      return parts(git(fact));
    case 'uncommitted':
      return parts(uncommitted(fact));
    case 'file':
      return file(fact);
    case 'skill':
      return parts(fact.name + (fact.path ? ` (${code(fact.path)})` : ''));
    case 'session':
      return parts(`${fact.ref} (${fact.agent}): ${fact.title}`);
    case 'older-sessions':
      return parts(`${plural(fact.count, 'older session')}: see \`baton handoffs\`.`);
    case 'line':
      return parts(fact.text);
  }
}

function withSession(words: Phrase, { session }: Fact): Phrase {
  if (!session) return words;
  const note = ` (session ${session})`;
  return words.label ? { ...words, label: words.label + note } : { ...words, tail: (words.tail ?? '') + note };
}

export function phrase(fact: Fact): Phrase {
  const words = withSession(wordsOf(fact), fact);
  if (fact.subagent === undefined || words.label) return words;
  return { ...words, tail: `${words.tail ?? ''} (by ${fact.subagent ? `subagent "${fact.subagent}"` : 'a subagent'})` };
}
