import { oneLine, plural, printable, type StopReason } from '@baton/session';
import { type Item, type Section, WORTH } from '../item.ts';
import { maskSecrets } from '../secrets/find.ts';
import { code, gist, keepEnd, keepEnds } from '../text/cut.ts';
import { hash } from '../text/hash.ts';
import { safeLines } from '../text/safe.ts';
import { withinTokens } from '../text/tokens.ts';
import { WORDING } from '../wording.ts';
import type { BriefContext, BriefDraft, Ending } from './model.ts';
import { HANDOFF_LINE_ID, TITLE_ID } from './render.ts';

export const ARCHIVE_FIRST_PAGE = 'archive.md';
export const ARCHIVE_POINTER_ID = 'archive-pointer';

const MAX_TITLE_TOKENS = 30;
const MAX_PLACE_TOKENS = 60;
/** What the header needs beside a goal that would fill the budget alone. */
const HEADER_TOKENS = 260;
const MAX_GOAL_CHARS = 28_000;

const STOPS: Record<StopReason, string> = {
  'usage-limit': 'stopped at a usage limit',
  interrupted: 'interrupted in mid-turn',
};

const ENDINGS: Record<Ending, string> = {
  completed: 'It was marked as completed, which does not prove that its work is right.',
  failed: 'It failed before it was marked as completed, so take its work as unfinished.',
  interrupted: 'It was interrupted before it was marked as completed, so take its work as unfinished.',
  running: 'It has not ended, so take its work as unfinished.',
};

const prose = (id: string, section: Section, text: string, worth: number): Item => ({
  id,
  section,
  text,
  sources: [],
  worth,
});

export const withTilde = (path: string, home: string | undefined): string =>
  home && `${path}/`.startsWith(`${home}/`) ? `~${path.slice(home.length)}` : path;

function headerItems({ context, stop }: BriefDraft): Item[] {
  const { source, ending } = context;
  const branch = source.branch ?? context.git?.branch;
  const folder = source.cwd ? ` in ${withTilde(source.cwd, context.home)}` : '';
  const place = withinTokens(
    oneLine(maskSecrets(printable(folder + (branch ? `, branch ${branch}` : '')))),
    MAX_PLACE_TOKENS,
    keepEnd,
  );
  const origin = `from ${source.agent} session ${source.ref}${place.startsWith(',') ? '' : ' '}${place}`.trim();
  const line = [origin, ending, stop && STOPS[stop]].filter(Boolean).join(' · ');
  const preamble = ending ? `${WORDING.reportPreamble} ${ENDINGS[ending]}` : WORDING.preamble;
  return [
    prose(TITLE_ID, 'header', withinTokens(oneLine(context.title), MAX_TITLE_TOKENS, gist) || 'Untitled', WORTH.frame),
    prose(HANDOFF_LINE_ID, 'header', line, WORTH.frame),
    prose('preamble', 'header', preamble, WORTH.skill),
  ];
}

function defaultTask({ context, stop }: BriefDraft, items: Item[]): string {
  if (context.ending) return WORDING.reportTask;
  const isOpen = ({ section, worth }: Item): boolean =>
    (section === 'open' || section === 'failed') && worth >= WORTH.open;
  if (!stop && !items.some(isOpen)) return WORDING.waitTask;
  const hasQuestion = items.some(({ text }) => text.startsWith(WORDING.question));
  return hasQuestion ? `${WORDING.continueTask} The open question is for the user to answer.` : WORDING.continueTask;
}

/** A goal is cut only when it cannot fit even alone. The archive then has all of it. */
function taskItem(draft: BriefDraft, items: Item[], spelledTokens: (text: string) => number): Item {
  const goal = safeLines(draft.goal).some(Boolean) ? draft.goal.trim() : '';
  // A new goal is a new item, so it is shown even if the user deleted or rewrote the one before.
  const task = prose(`task:${hash(goal)}`, 'task', goal || defaultTask(draft, items), WORTH.frame);
  const room = draft.budget - HEADER_TOKENS;
  if (goal.length <= MAX_GOAL_CHARS && spelledTokens(goal) <= room) return task;
  const note = draft.context.archiveFolder
    ? `\nThis is cut short. First read all of it in ${archivePath(draft.context)}.`
    : '';
  let length = Math.min(goal.length, MAX_GOAL_CHARS);
  while (length > 1 && spelledTokens(keepEnds(goal, length) + note) > room) length = Math.floor(length * 0.8);
  return { ...task, short: keepEnds(goal, length) + note, wholeWorth: WORTH.skill + 5 };
}

const archivePath = ({ archiveFolder }: BriefContext): string => code(`${archiveFolder}/${ARCHIVE_FIRST_PAGE}`);

/** `Intl.ListFormat` would take 20 ms to load. */
const listOf = (words: string[]): string => [words.slice(0, -1).join(', '), words.at(-1)].filter(Boolean).join(' or ');

/** Agents do not follow a bare pointer, so it names what they would find. */
export function archivePointer(context: BriefContext, topics: string[]): Item {
  const about = topics.length > 0 ? listOf(topics) : 'earlier work';
  const text = `${WORDING.archive}${about}, read ${archivePath(context)}.`;
  return prose(ARCHIVE_POINTER_ID, 'more', text, WORTH.open - 1);
}

export const AT_SIGN_NOTE = prose('at-sign-note', 'header', WORDING.atSignNote, WORTH.open - 3);

/** Tells the next agent not to carry out old requests again. */
export const SAID_NOTE: Item = { ...prose('said-note', 'said', WORDING.saidNote, WORTH.changedFile), isProse: true };

export function frameItems(draft: BriefDraft, items: Item[], spelledTokens: (text: string) => number): Item[] {
  const { ref } = draft.context.source;
  const n = items.find((item) => item.section === 'request' && !item.sources[0]?.ref)?.sources[0]?.n ?? 1;
  const commands = `${WORDING.commands}\`baton show ${ref} --at ${n}\`. Any question: \`baton ask ${ref} "…"\`.`;
  return [
    ...headerItems(draft),
    prose('commands', 'more', commands, WORTH.open - 2),
    taskItem(draft, items, spelledTokens),
  ];
}

/** What the repository and the target add to the session's own facts. */
export function contextItems({ git, instructions = [], images = [] }: BriefContext): Item[] {
  const items: Item[] = [];
  const loaded = instructions.filter((file) => file.targetLoads).map((file) => file.text);
  const unread = instructions.filter(
    ({ path, text, targetLoads }) =>
      !targetLoads &&
      text.trim() !== '' &&
      !loaded.some((other) => other.includes(text.trim()) || other.includes(`@${path}`)),
  );
  if (unread.length > 0) {
    const text = `${WORDING.instructions}${unread.map(({ path }) => code(path)).join(' and ')}, which you do not load by yourself.`;
    items.push(prose('instructions', 'constraints', text, WORTH.constraint + 9));
  }
  const { commits, uncommitted } = git ?? {};
  const state = [
    commits && `Commits: \`git log ${commits.from}..${commits.to}\`.`,
    uncommitted?.files &&
      `Uncommitted: ${plural(uncommitted.files, 'file')}, +${uncommitted.addedLines} −${uncommitted.removedLines}.`,
  ].filter(Boolean);
  if (state.length > 0) items.push(prose('git', 'done', state.join(' '), WORTH.changedFile + 9));
  for (const { n, path } of images) {
    items.push({
      ...prose(`image:${path}`, 'request', `The user pasted an image: ${code(path)}`, WORTH.open),
      sources: [{ n }],
    });
  }
  return items;
}
