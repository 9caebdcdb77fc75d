import { plural } from '@baton/session';
import { forms, type Item, type Section, WORTH } from '../../item.ts';
import type { Vault } from '../../secrets/vault.ts';
import { gist, keepEnds } from '../../text/cut.ts';
import { hash } from '../../text/hash.ts';
import { coverage, termsOf } from '../../text/terms.ts';
import { WORDING } from '../../wording.ts';
import type { SessionLog } from '../session-log.ts';
import type { Vocabulary } from '../topics.ts';
import type { ListedRule } from '../user/constraints.ts';
import { sentencesIn } from '../user/remarks.ts';
import { MAYBE_RULE } from '../user/rule-score.ts';
import { readCommand } from '../work/purpose.ts';
import { settles } from '../work/settles.ts';
import type { Entry, ParsedBrief } from './parse-brief.ts';

const LISTED_SESSIONS = 3;
const MAX_INHERITED_RULES = 200;
const SHORT_ENTRY_CHARS = 300;
const SAME_WORK = 0.7;
/** How many of each kind carry on. They keep a chain's briefs from growing; the rest go to the archive. */
const CARRIED: Partial<Record<Section, number>> = {
  decisions: 4,
  done: 3,
  failed: 4,
  open: 12,
  files: 12,
  skills: 10,
  said: 8,
};

const FAILED_COMMAND = /^(?:By [^`]*)?`+ ?(.+?) ?`+ failed\b/;
const OLDER_SESSIONS = /^([\d,]+) older sessions?/;
const FINISHED = /\b(?:done|added|fixed|finished|implemented|completed?|created|wrote|written|updated|removed)\b/i;

type Brief = ParsedBrief & { n: number };

/** A line without a tag was typed into the draft, so its source is the brief itself. */
const sourcesOf = ({ sources }: Entry, { n }: Brief): Item['sources'] => (sources.length > 0 ? sources : [{ n }]);

function parseRule(line: string): Omit<ListedRule, 'sources'> {
  const [annotated = '', ...later] = line.split(' (later: "');
  const [counted = '', replaced] = annotated.split(' (replaces "');
  const [suffix = '', repeats = '1'] = / \(said (twice|\d+)(?: times)?\)$/.exec(counted) ?? [];
  const unquoted = (text: string): string => text.replace(/"\)$/, '');
  return {
    text: counted.slice(0, counted.length - suffix.length),
    times: repeats === 'twice' ? 2 : Number(repeats),
    replaces: replaced && unquoted(replaced),
    amendments: later.map(unquoted),
  };
}

export function inheritedRules({ briefs }: SessionLog, vault: Vault): ListedRule[] {
  return briefs.flatMap((brief) =>
    brief.entries
      .filter(({ section, text }) => section === 'constraints' && !text.startsWith(WORDING.instructions))
      .slice(0, MAX_INHERITED_RULES)
      .map((entry) => ({ ...parseRule(vault.conceal(entry.text)), sources: sourcesOf(entry, brief) })),
  );
}

function isStillFailing(text: string, { runs }: SessionLog): boolean {
  const command = FAILED_COMMAND.exec(text)?.[1];
  if (!command) return runs.lastCheck === undefined;
  const failedAgain = runs.failures.list().flatMap(({ steps }) => steps);
  return readCommand(command).steps.some(
    (step) =>
      !runs.passed.list().some((passed) => settles(passed, step)) && !failedAgain.some(({ key }) => key === step.key),
  );
}

/** What this session took up in its own todos, or said that it did. */
function workOf({ todos, closingReplies, lastReply }: SessionLog): Set<string>[] {
  const listed = [...todos.list.values(), ...todos.checklist, ...todos.closed.list()].map(({ text }) => text);
  const sentences = [...closingReplies, ...(lastReply ? [lastReply] : [])].flatMap(({ text }) =>
    text.slice(0, 4000).split(/(?<=[.!?])\s|\n/),
  );
  const claims = sentences.filter(
    (sentence) => FINISHED.test(sentence) && !/\b(?:not|still|next|remain\w*|yet|will)\b|n't|'ll|\[ \]/i.test(sentence),
  );
  return [...listed, ...claims].map(termsOf);
}

/** Zero for what is finished or was only of the moment. */
function worthOf(entry: Entry, brief: Brief, log: SessionLog, work: Set<string>[]): number {
  const { section, text, sources } = entry;
  const isParents = sources.every(({ ref }) => ref === brief.origin?.ref);
  const hasMovedOn = log.lastCall > brief.n || log.lastRequest > brief.n;
  switch (section) {
    case 'request':
      if (text.startsWith(WORDING.now) && !hasMovedOn) return WORTH.request;
      return text.startsWith(WORDING.first) ? WORTH.changedFile - 1 : WORTH.middle;
    case 'decisions':
      return sources.length === 0 ? WORTH.changedFile - 1 : WORTH.high;
    case 'done':
      return text.startsWith(WORDING.doNotRepeat) ? WORTH.failure : 0;
    case 'failed':
      return isStillFailing(text, log) ? WORTH.failure : 0;
    case 'open': {
      if (text.startsWith('The agent ')) return hasMovedOn ? 0 : WORTH.open;
      const terms = termsOf(text.replace(WORDING.undelivered, '').replace('(in progress)', ''));
      return work.some((done) => coverage(terms, done) >= SAME_WORK) ? 0 : WORTH.open;
    }
    case 'skills':
      return WORTH.skill;
    case 'said':
      if (sources.length === 0 || sentencesIn(text).some(({ score }) => score >= MAYBE_RULE)) return WORTH.high + 5;
      return isParents ? WORTH.middle : 0;
    case 'files':
      return WORTH.middle;
    default:
      return hasMovedOn ? 0 : WORTH.middle;
  }
}

/** The parent's changed files, and only for one hop: after that, git knows them. */
function fileItems({ text }: Entry): Item[] {
  if (!text.startsWith(`${WORDING.changed}: `)) return [];
  return [...text.matchAll(/`([^`]+)`/g)].map(([spelled, path]) => ({
    id: `file:${path}`,
    section: 'files',
    label: WORDING.changedEarlier,
    text: spelled,
    sources: [],
    worth: WORTH.middle,
  }));
}

function earlierSessions({ origin, title, entries }: Brief, vault: Vault): Item[] {
  const lines = entries.filter(({ section }) => section === 'earlier').map(({ text }) => vault.conceal(text));
  const counted = Number(lines.flatMap((line) => OLDER_SESSIONS.exec(line)?.[1] ?? [])[0]?.replaceAll(',', '') ?? 0);
  const parent = origin ? [`${origin.ref} (${origin.agent}): ${gist(vault.conceal(title), 80)}`] : [];
  const sessions = [...parent, ...lines.filter((line) => !OLDER_SESSIONS.test(line))];
  const older = counted + Math.max(sessions.length - LISTED_SESSIONS, 0);
  const rest = older > 0 ? [`${plural(older, 'older session')}: see \`baton handoffs\`.`] : [];
  return [...sessions.slice(0, LISTED_SESSIONS), ...rest].map((text) => ({
    id: `earlier:${hash(text)}`,
    section: 'earlier',
    text,
    sources: [],
    worth: WORTH.changedFile - 1,
  }));
}

/** The request that started the chain stays first. The parent's current one is now just something that the user said. */
function placed(entry: Entry, brief: Brief, worth: number): Entry {
  if (entry.section !== 'request' || worth === WORTH.request) return entry;
  const hasFirst = brief.entries.some(({ text }) => text.startsWith(WORDING.first));
  if (entry.text.startsWith(WORDING.first) && !brief.isReport) return entry;
  const text = entry.text.replace(WORDING.now, '').replace(WORDING.leadUp, '').replace(WORDING.first, '');
  return hasFirst || brief.isReport || !entry.text.startsWith(WORDING.now)
    ? { ...entry, section: 'said', text }
    : { ...entry, text: WORDING.first + text };
}

function itemsOf(brief: Brief, log: SessionLog, vocabulary: Vocabulary, vault: Vault): Item[] {
  const work = workOf(log);
  const items = brief.entries.flatMap((original): Item[] => {
    const concealed = { ...original, text: vault.conceal(original.text) };
    if (original.section === 'constraints' || original.section === 'earlier') return [];
    if (original.section === 'files') return fileItems(concealed);
    const worth = worthOf(concealed, brief, log, work);
    const { section, text } = placed(concealed, brief, worth);
    if (section === 'done' && original.sources.length === 0) return [];
    const id = section === 'skills' ? `skill:${text.split(' (')[0]}` : `inherited:${hash(text)}`;
    const sources = section === 'skills' ? [] : sourcesOf(original, brief);
    const isFirst = text.startsWith(WORDING.first);
    return [
      {
        id,
        section,
        ...forms(text, keepEnds(text, SHORT_ENTRY_CHARS)),
        sources,
        worth: isFirst ? WORTH.changedFile - 1 : worth || WORTH.archive,
        topic: vocabulary.topicOf(text),
        essential: worth >= WORTH.open ? true : undefined,
      },
    ];
  });
  const carried = new Map<Section, number>();
  for (const item of items.toReversed().sort((a, b) => b.worth - a.worth)) {
    carried.set(item.section, (carried.get(item.section) ?? 0) + 1);
    if ((carried.get(item.section) ?? 0) > (CARRIED[item.section] ?? 2)) item.worth = WORTH.archive;
  }
  return items;
}

/** Everything of earlier briefs but their constraints. What is still open carries on, with its first source. */
export function inheritedItems(log: SessionLog, vocabulary: Vocabulary, vault: Vault): Item[] {
  const parent = log.briefs.findLast((brief) => !brief.isReport);
  return [
    ...log.briefs.flatMap((brief) => itemsOf(brief, log, vocabulary, vault)),
    ...(parent ? earlierSessions(parent, vault) : []),
  ];
}
