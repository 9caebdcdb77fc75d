import { head, oneLine, printable, type StopReason } from '@baton/session';
import type { Item } from '../draft/item.ts';
import type { BriefContext, BriefDraft, Ending } from '../draft/model.ts';
import type { Spell } from '../draft/render.ts';
import { type Fact, sectionOf } from '../facts/fact.ts';
import { withTilde } from '../facts/paths.ts';
import { WORTH } from '../rank.ts';
import { maskSecrets } from '../secrets/find.ts';
import type { Section } from '../sections.ts';
import { code, gist, keepEnd, keepStart, splitSentences } from '../text/cut.ts';
import { hash } from '../text/hash.ts';
import { safeLines } from '../text/safe.ts';
import { termsOf } from '../text/terms.ts';
import { countTokens, withinTokens } from '../text/tokens.ts';
import { WORDING } from './wording.ts';

export const ARCHIVE_FIRST_PAGE = 'archive.md';
export const RECEIVED_DIFF = 'uncommitted.patch';

const MAX_TITLE_CHARS = 80;
const MAX_TITLE_TOKENS = 30;
const MAX_PLACE_TOKENS = 60;
/** What the header needs beside a goal that would fill the budget alone. */
export const HEADER_TOKENS = 260;
const MAX_GOAL_CHARS = 28_000;

const STOPS: Record<StopReason, string> = {
  'usage-limit': 'stopped at a usage limit',
  interrupted: 'interrupted in mid-turn',
};

const ENDINGS: Record<Ending, string> = {
  completed: 'It was marked as completed, which does not prove that its work is right.',
  failed: 'It failed before it was marked as completed, so take its work as unfinished.',
  ended: 'The user closed it without marking it as completed, so its work may be unfinished.',
  interrupted: 'It was interrupted before it was marked as completed, so take its work as unfinished.',
  running: 'It has not ended, so take its work as unfinished.',
};

const prose = (id: string, section: Section, text: string, worth: number): Item => ({
  id,
  section,
  sources: [],
  parts: [{ text, worth }],
});

/** The goal, else the name that the user or the agent gave the session, else the request in hand. */
export function titleOf({ goal: task, context, facts }: BriefDraft): string {
  // A resume has no goal of its own.
  const goal = task === WORDING.resumeTask ? '' : task;
  const now = context.isUnnamed
    ? facts
        .filter((fact) => fact.kind === 'request')
        .find(({ which, replyTo }) => (which === 'now' || context.ending) && !replyTo)
    : undefined;
  const request = now?.sentences.find(({ role, text }) => role !== 'moved' && termsOf(text).size > 2)?.text;
  const [opening = ''] = splitSentences(
    oneLine(safeLines(head(goal, 2000)).find(Boolean) ?? '').replace(/^\\?#+ /, ''),
  );
  const title = (opening || request)?.trim().replace(/\.$/, '') ?? context.title;
  return withinTokens(gist(title, MAX_TITLE_CHARS), MAX_TITLE_TOKENS, gist) || 'Untitled';
}

function originOf({ source, git }: Pick<BriefContext, 'source' | 'git'>, home: string | undefined): string {
  const branch = source.branch ?? git?.branch;
  const folder = source.cwd ? ` in ${withTilde(source.cwd, home)}` : '';
  const place = withinTokens(
    oneLine(maskSecrets(printable(folder + (branch ? `, branch ${branch}` : '')))),
    MAX_PLACE_TOKENS,
    keepEnd,
  );
  return `${source.agent} session ${source.ref}${place.startsWith(',') ? '' : ' '}${place}`.trim();
}

function othersItems({ others = [], home }: BriefContext): Item[] {
  const names = others.map((other) => originOf(other, home)).join('; ');
  const text = `${WORDING.alsoFrom}${names}. The sessions are told one after another, and each tag names its own.`;
  return others.length > 0 ? [prose('other-sources', 'header', text, WORTH.skill)] : [];
}

function headerItems(draft: BriefDraft): Item[] {
  const { context, stop } = draft;
  const { ending } = context;
  const line = [`from ${originOf(context, context.home)}`, ending, stop && STOPS[stop]].filter(Boolean).join(' · ');
  const preamble = ending ? `${WORDING.reportPreamble} ${ENDINGS[ending]}` : WORDING.preamble;
  const noun = ending ? 'Report' : 'Handoff';
  return [
    { ...prose('title', 'header', titleOf(draft), WORTH.frame), speaker: `# ${noun}: ` },
    { ...prose('handoff-line', 'header', line, WORTH.frame), speaker: `${noun}: ${context.handoffId} · ` },
    ...othersItems(context),
    prose('preamble', 'header', preamble, WORTH.skill),
    ...(context.inWorktree ? [prose('worktree-note', 'header', WORDING.worktreeNote, WORTH.pinned)] : []),
  ];
}

function defaultTask({ context, stop }: BriefDraft, facts: Fact[]): string {
  if (context.ending) return WORDING.reportTask;
  const isOpen = (fact: Fact): boolean =>
    (fact.kind === 'request' && fact.which === 'now') ||
    (['open', 'failed'].includes(sectionOf(fact)) && fact.kind !== 'unchecked');
  if (!stop && !facts.some(isOpen)) return WORDING.waitTask;
  const hasQuestion = facts.some(({ kind }) => kind === 'question');
  return hasQuestion ? `${WORDING.continueTask} The open question is for the user to answer.` : WORDING.continueTask;
}

/** A new goal is a new item, so it is shown even if the user deleted or rewrote the one before. */
export const taskId = (goal: string): string => `task:${hash(goal.trim())}`;

/** A goal is cut only when it cannot fit even alone. The archive then has all of it. */
function taskItem(draft: BriefDraft, typedGoal: string, facts: Fact[], spell: Spell): Item {
  const goal = safeLines(draft.goal).some(Boolean) ? draft.goal.trim() : '';
  const task = (text: string): Item => prose(taskId(typedGoal), 'task', text, WORTH.frame);
  const fits = (text: string): boolean => countTokens(spell(task(text))) <= draft.budget - HEADER_TOKENS;
  if (goal.length <= MAX_GOAL_CHARS && fits(goal)) return task(goal || defaultTask(draft, facts));
  const note = draft.context.archiveFolder
    ? `\nThis is cut short. First read all of it in ${archivePath(draft.context)}.`
    : '';
  let length = Math.min(goal.length, MAX_GOAL_CHARS);
  while (length > 1 && !fits(keepStart(goal, length) + note)) length = Math.floor(length * 0.8);
  const start = keepStart(goal, length).slice(0, -1);
  const rest = { text: goal.slice(start.length), worth: WORTH.spare };
  return { ...task(start), parts: [...task(start).parts, rest], isQuote: true, tail: note };
}

const archivePath = ({ archiveFolder }: BriefContext): string => code(`${archiveFolder}/${ARCHIVE_FIRST_PAGE}`);

/** Agents do not follow a bare pointer, so it names what they would find. */
export function archivePointer(context: BriefContext, shortened: number[], names: string[]): Item {
  const span = shortened.length > 1 ? ` from m${shortened[0]} to m${shortened.at(-1)}` : '';
  const about = names.length > 0 ? `, also on ${names.join(', ')},` : '';
  return prose(
    'archive-pointer',
    'more',
    `${WORDING.shortened}${span}. More${about} is in ${archivePath(context)}.`,
    WORTH.claim,
  );
}

export const AT_SIGN_NOTE = prose('at-sign-note', 'header', WORDING.atSignNote, WORTH.claim);

/** Tells the next agent not to carry out old requests again. */
export const OLDEST_FIRST: Item = {
  ...prose(
    'said-note',
    'happened',
    `${WORDING.oldestFirst} What the user said still holds unless they changed it.`,
    WORTH.claim,
  ),
  isProse: true,
};

/** What stands around the facts. The draft's goal and title have their secrets concealed, and `typedGoal` has not. */
export function frameItems(draft: BriefDraft, typedGoal: string, facts: Fact[], spell: Spell): Item[] {
  const { source, images = [] } = draft.context;
  const n = facts.findLast(({ sources: [first] }) => first && !first.ref)?.sources[0]?.n ?? 1;
  const commands = `${WORDING.commands}\`baton show ${source.ref} --at ${n}\`. Any question: \`baton ask ${source.ref} "…"\`.`;
  return [
    ...headerItems(draft),
    ...instructionItems(draft.context),
    ...images.map(({ n, path }) => ({
      ...prose(`image:${path}`, 'request', `The user pasted an image: ${code(path)}`, WORTH.open),
      sources: [{ n }],
    })),
    ...receivedItems(draft),
    prose('commands', 'more', commands, WORTH.claim),
    taskItem(draft, typedGoal, facts, spell),
  ];
}

function receivedItems({ received, context: { archiveFolder } }: BriefDraft): Item[] {
  const patch = code(`${archiveFolder}/${RECEIVED_DIFF}`);
  const pointer = `Its uncommitted changes may not be in this checkout. Look, and if not, \`git apply\` ${patch}.`;
  const notes = [...(received?.notes ?? []), ...(received?.diff && archiveFolder ? [pointer] : [])];
  return notes.map((note, index) => prose(`received:${index}`, 'repository', note, WORTH.claim));
}

function instructionItems({ instructions = [] }: BriefContext): Item[] {
  const loaded = instructions.filter((file) => file.targetLoads).map((file) => file.text);
  const unread = instructions.filter(
    ({ path, text, targetLoads }) =>
      !targetLoads &&
      text.trim() !== '' &&
      !loaded.some((other) => other.includes(text.trim()) || other.includes(`@${path}`)),
  );
  const text = `${WORDING.instructions}${unread.map(({ path }) => code(path)).join(' and ')}, which you do not load by yourself.`;
  return unread.length > 0 ? [prose('instructions', 'constraints', text, WORTH.constraint + 9)] : [];
}
