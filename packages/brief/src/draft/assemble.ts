import { plural } from '@baton/session';
import { concealedItem } from '../facts/extract.ts';
import type { Facts, TouchedFile } from '../facts/facts.ts';
import { projectFiles, withoutFolder } from '../facts/paths.ts';
import { isProse } from '../facts/work/files.ts';
import { type Item, recency, uniqueItems, WORTH } from '../item.ts';
import { createVault, type Secret } from '../secrets/vault.ts';
import { code } from '../text/cut.ts';
import { WORDING } from '../wording.ts';
import { withTilde } from './frame.ts';
import type { BriefContext, BriefDraft, Evidence } from './model.ts';

/** Beyond these, a list of files is no help in finding the ones that matter. */
const URGENT_CHANGED_FILES = 25;
const MAX_READ_FILES = 60;
const MAX_NAMED_FILES = 20;
const MAX_UNVERIFIED_NAMES = 3;
const BY_SUBAGENTS = 'Changed by subagents';

type File = TouchedFile & { bySubagent?: true };
type Subagent = NonNullable<Evidence['subagents']>[number] & { n: number; description?: string };

function fileItems(files: File[], home: string | undefined): Item[] {
  const list = (
    label: string,
    wanted: (file: File) => boolean,
    worthOf: (age: number, weight: number) => number,
  ): Item[] =>
    files
      .filter(wanted)
      .map((file, index, all): Item => {
        const note = file.change === 'added' ? ' (new)' : file.change === 'deleted' ? ' (deleted)' : '';
        const weight = 0.8 * recency(index, all.length, 12) + 0.2 * Math.min(file.touches / 5, 1);
        const worth = worthOf(all.length - 1 - index, weight);
        return {
          id: `file:${file.path}`,
          section: 'files',
          label,
          text: code(withTilde(file.path, home)) + note,
          sources: [],
          worth,
        };
      })
      .reverse();
  const changedWorth = (age: number, weight: number): number =>
    age < URGENT_CHANGED_FILES ? WORTH.changedFile + 5 * weight : WORTH.middle + 8 + 30 * weight;
  return [
    ...list(WORDING.changed, (file) => !!file.change && !file.bySubagent, changedWorth),
    ...list(BY_SUBAGENTS, (file) => !!file.change && !!file.bySubagent, changedWorth),
    ...list(
      WORDING.read,
      (file) => !file.change && file.opened,
      (age, weight) => (age < MAX_READ_FILES ? WORTH.middle + 3 + 30 * weight : WORTH.archive),
    ),
    ...list(
      WORDING.named,
      (file) => !file.opened,
      (age, weight) => (age < MAX_NAMED_FILES ? WORTH.middle + 28 * weight : WORTH.archive),
    ),
  ];
}

function unverifiedItems(files: File[], { lastCheck, lastTrial }: Facts): Item[] {
  const isUnchecked = ({ path, change, changedAt = 0 }: File): boolean =>
    change !== 'deleted' && changedAt > (lastCheck?.n ?? lastTrial) && !isProse(path) && !path.startsWith('/');
  const edited = files.filter(isUnchecked).sort((a, b) => (b.changedAt ?? 0) - (a.changedAt ?? 0));
  const n = edited[0]?.changedAt;
  if (n === undefined) return [];
  const names = edited
    .slice(0, MAX_UNVERIFIED_NAMES)
    .map(({ path }) => code(path))
    .join(', ');
  const more =
    edited.length > MAX_UNVERIFIED_NAMES ? ` and ${plural(edited.length - MAX_UNVERIFIED_NAMES, 'more file')}` : '';
  const text = lastCheck
    ? `${names}${more} ${edited.length === 1 ? 'was' : 'were'} edited after the last ${lastCheck.passed ? 'passing ' : ''}check.`
    : 'No test, build or lint was seen to run on the latest changes.';
  // Where a project has no checks this is true of every session, so it does not count as open work.
  return [
    {
      id: `unverified:${n}`,
      section: 'failed',
      text,
      sources: [{ n }],
      worth: lastCheck ? WORTH.failure : WORTH.open - 1,
    },
  ];
}

/** What a subagent did that must not be repeated, and what it left failing if nobody has checked since. */
function subagentItems({ ref, facts, n, description }: Subagent, parent: Facts): Item[] {
  const isCurrent = n > parent.lastRequest && n > (parent.lastCheck?.n ?? 0);
  const who = description ? `subagent "${description}"` : 'a subagent';
  return facts.items
    .filter(({ id, section, essential }) => essential && id.startsWith('run:') && (section === 'done' || isCurrent))
    .map((item) => ({
      ...item,
      id: `${ref}:${item.id}`,
      text: `${item.text} (by ${who})`,
      short: item.short && `${item.short} (by ${who})`,
      sources: item.sources.map((source) => ({ ...source, ref })),
      worth: item.worth - 1,
    }));
}

/** Joins the facts of a session and of its subagents, now that their folder is known. */
export function assemble(
  evidence: Evidence,
  context: BriefContext,
  known: Secret[],
): Pick<BriefDraft, 'items' | 'secrets' | 'messages' | 'stop'> {
  const { facts } = evidence;
  const { cwd } = context.source;
  // One that started after the last message is not part of a handoff "as of" that message.
  const subagents = (evidence.subagents ?? []).flatMap((subagent): Subagent[] => {
    const call = facts.delegations.find(({ id }) => id === subagent.id);
    return call || (subagent.facts.startedAt ?? 0) <= (facts.endedAt ?? 0)
      ? [{ ...subagent, n: call?.n ?? 0, description: call?.description }]
      : [];
  });
  const delegated = subagents.flatMap(({ facts, n }) =>
    facts.files
      .filter((file) => file.opened)
      .map((file): File => ({ ...file, n, touches: 1, changedAt: file.change && n, bySubagent: true })),
  );
  const changedHere = new Set(projectFiles(facts.files, cwd).flatMap(({ path, change }) => (change ? [path] : [])));
  const files = projectFiles<File>([...delegated, ...facts.files], cwd).map((file) =>
    changedHere.has(file.path) ? { ...file, bySubagent: undefined } : file,
  );

  const vault = createVault([...known, ...facts.secrets, ...subagents.flatMap((subagent) => subagent.facts.secrets)]);
  const own = facts.items.filter(({ section }) => section !== 'files');
  const reported = subagents.flatMap((subagent) => subagentItems(subagent, facts));
  const items = uniqueItems([
    ...own,
    ...reported,
    ...unverifiedItems(files, facts),
    ...fileItems(files, context.home),
    ...facts.items,
  ]);
  const local = (item: Item): Item =>
    ['done', 'failed', 'skills', 'exchange'].includes(item.section)
      ? { ...item, text: withoutFolder(item.text, cwd), short: item.short && withoutFolder(item.short, cwd) }
      : item;
  return {
    items: items.map((item) => concealedItem(local(item), vault)),
    secrets: vault.secrets(),
    messages: facts.messages,
    stop: facts.stop,
  };
}
