import { forms, type Item, type Section, WORTH } from '../../item.ts';
import type { Vault } from '../../secrets/vault.ts';
import { keepEnds } from '../../text/cut.ts';
import { hash } from '../../text/hash.ts';
import { WORDING } from '../../wording.ts';
import type { SessionLog } from '../session-log.ts';
import { usageOf, type Vocabulary, vocabularyOf } from '../topics.ts';
import { mayLast, sentencesIn } from '../user/remarks.ts';
import { type Era, earlierSessions, eraFinder } from './lineage.ts';
import { type Entry, type ReceivedBrief, sourcesOf } from './parse-brief.ts';
import { isStillFailing, openItemTest } from './still-open.ts';

const SHORT_ENTRY_CHARS = 300;
/** For the sections that the table below leaves out. */
const MAX_OTHERS = 12;

/**
 * How many items carry on from each part of a chain. The rest go to the archive. Only the middle of a chain grows with
 * its length, so that is where little may come from. Constraints have no such limit.
 */
const CARRIED: Partial<Record<Section, Record<Era, number>>> = {
  decisions: { first: 4, recent: 4, between: 0 },
  done: { first: 6, recent: 6, between: 0 },
  failed: { first: 6, recent: 6, between: 1 },
  open: { first: 20, recent: 20, between: 2 },
  said: { first: 16, recent: 8, between: 1 },
};

/** An entry as the next brief would have it. */
type Weighed = Entry & { worth: number };

/** Requests are finished with. What may be a rule that nobody recognised is cut out of them and kept. */
function weighWords(entry: Entry, isParents: boolean, vocabulary: Vocabulary): Weighed {
  if (entry.sources.length === 0) return { ...entry, worth: WORTH.changedFile - 1 };
  const lasting = sentencesIn(entry.text.replaceAll('[…] ', '')).filter(mayLast);
  if (lasting.length === 0) return { ...entry, worth: isParents ? WORTH.middle : WORTH.archive };
  const weight = Math.max(...lasting.map(({ score, terms }) => score + vocabulary.novelty(terms) / 2));
  return { ...entry, text: lasting.map(({ text }) => text.trim()).join(' '), worth: WORTH.high + 10 * weight };
}

function weigher(brief: ReceivedBrief, log: SessionLog): (entry: Entry) => Weighed {
  const hasMovedOn = log.lastCall > brief.n || log.lastRequest > brief.n;
  const hasFirst = brief.entries.some(({ text }) => text.startsWith(WORDING.first));
  const isStillOpen = openItemTest(log);
  const vocabulary = vocabularyOf(
    brief.entries.filter(({ section }) => section === 'said').map(({ text }) => usageOf(text)),
    [],
  );

  return (entry) => {
    const { section, text, sources } = entry;
    const isParents = sources.every(({ ref }) => ref === brief.origin?.ref);
    const keptIf = (condition: boolean, worth: number): Weighed => ({
      ...entry,
      worth: condition ? worth : WORTH.archive,
    });
    switch (section) {
      case 'request': {
        const words = [WORDING.now, WORDING.leadUp, WORDING.first, WORDING.laterReplies].reduce(
          (rest, prefix) => rest.replace(prefix, ''),
          text,
        );
        if (!brief.isReport && !hasMovedOn && text.startsWith(WORDING.now)) return { ...entry, worth: WORTH.request };
        const isFirst = !brief.isReport && text.startsWith(hasFirst ? WORDING.first : WORDING.now);
        if (isFirst) return { ...entry, text: WORDING.first + words, worth: WORTH.changedFile - 1 };
        return weighWords({ ...entry, section: 'said', text: words }, isParents, vocabulary);
      }
      case 'said':
        return weighWords(entry, isParents, vocabulary);
      case 'decisions':
        return { ...entry, worth: sources.length === 0 ? WORTH.changedFile - 1 : WORTH.high };
      case 'done':
        return keptIf(text.startsWith(WORDING.doNotRepeat) && isParents, WORTH.failure);
      case 'failed':
        return keptIf(isStillFailing(text, log), WORTH.failure);
      case 'open':
        return keptIf(text.startsWith('The agent ') ? !hasMovedOn : isStillOpen(text), WORTH.open);
      case 'skills':
        return { ...entry, worth: WORTH.skill };
      default:
        return keptIf(!hasMovedOn, WORTH.middle);
    }
  };
}

function limitCarried(entries: Weighed[], eraOf: (entry: Entry) => Era): void {
  const counts = new Map<string, number>();
  for (const entry of entries.toReversed().sort((a, b) => b.worth - a.worth)) {
    const key = `${entry.section} ${eraOf(entry)}`;
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    if (count > (CARRIED[entry.section]?.[eraOf(entry)] ?? MAX_OTHERS)) entry.worth = WORTH.archive;
  }
}

/** The parent's changed files, and only for one hop: after that, git knows them. */
function fileItems({ section, text }: Entry): Item[] {
  if (section !== 'files' || !text.startsWith(`${WORDING.changed}: `)) return [];
  return [...text.matchAll(/`([^`]+)`/g)].map(([spelled, path], index) => ({
    id: `file:${path}`,
    section,
    label: WORDING.changedEarlier,
    text: spelled,
    sources: [],
    worth: index < MAX_OTHERS ? WORTH.middle : WORTH.archive,
  }));
}

function itemsOf(brief: ReceivedBrief, log: SessionLog, vocabulary: Vocabulary, vault: Vault): Item[] {
  const entries = brief.entries.map((entry) => ({ ...entry, text: vault.conceal(entry.text) }));
  const isGitState = ({ section, sources }: Entry): boolean => section === 'done' && sources.length === 0;
  const weighed = entries
    .filter((entry) => !['constraints', 'files', 'earlier'].includes(entry.section) && !isGitState(entry))
    .map(weigher(brief, log));
  limitCarried(weighed, eraFinder(brief));
  const items = weighed.map((entry): Item => {
    const { section, text, worth } = entry;
    if (section === 'skills')
      return { id: `skill:${text.split(' (')[0]}`, section, text, sources: [], worth, essential: true };
    return {
      id: `inherited:${hash(text)}`,
      section,
      ...forms(text, keepEnds(text, SHORT_ENTRY_CHARS)),
      sources: sourcesOf(entry, brief),
      worth,
      topic: vocabulary.topicOf(text),
      essential: worth >= WORTH.open ? true : undefined,
    };
  });
  return [...items, ...entries.flatMap(fileItems)];
}

/** Everything of earlier briefs but their constraints. What is still open carries on, with its first source. */
export function inheritedItems(log: SessionLog, vocabulary: Vocabulary, vault: Vault): Item[] {
  const parent = log.briefs.findLast((brief) => !brief.isReport);
  return [
    ...log.briefs.flatMap((brief) => itemsOf(brief, log, vocabulary, vault)),
    ...(parent ? earlierSessions(parent, vault) : []),
  ];
}
