import { oneLine, type WrittenItem, type WrittenSection } from '@baton/session';
import { hasNumber } from '../facts/facts.ts';
import { forms, type Item, uniqueItems, WORTH } from '../item.ts';
import type { Vault } from '../secrets/vault.ts';
import { keepStart } from '../text/cut.ts';
import { hash } from '../text/hash.ts';
import { coverage, sharedTerms, termsOf } from '../text/terms.ts';
import type { BriefDraft, Overrides } from './model.ts';

const MAX_ITEMS = 300;
const MAX_ITEM_CHARS = 2000;
const SHORT_ITEM_CHARS = 300;
const MAX_TAGS = 3;
const SOME_WORDS = 0.3;
const MOST_WORDS = 0.6;

/** Just under the rules' own items of the same kind, which are certain. */
const WORTHS: Record<WrittenSection, number> = {
  request: WORTH.request - 1,
  constraints: WORTH.constraint - 1,
  failed: WORTH.failure - 1,
  open: WORTH.open,
  decisions: WORTH.changedFile - 1,
  done: WORTH.high + 9,
  files: WORTH.changedFile - 1,
  skills: WORTH.skill,
};

const citesSame = (a: Item, b: Item): boolean =>
  a.sources.some(({ n, ref }) => b.sources.some((other) => other.n === n && other.ref === ref));

/** Whether a model's item makes an item's point. One word in common is not enough: a list of todos has one source. */
function restates(written: Item, item: Item): boolean {
  if (written.section !== item.section || !citesSame(written, item)) return false;
  const terms = termsOf(item.text);
  const shared = sharedTerms(terms, termsOf(written.text));
  return shared >= Math.min(terms.size, 2) && shared >= terms.size * SOME_WORDS;
}

const addsNothingTo = (written: Item, item: Item): boolean =>
  restates(written, item) && coverage(termsOf(written.text), termsOf(item.text)) >= MOST_WORDS;

function callsItDone(written: Item, failure: Item): boolean {
  const [command = ''] = failure.text.split(' failed', 1);
  return written.section === 'done' && (citesSame(written, failure) || written.text.includes(command));
}

/** A file or a skill can only be one that the session has. Naming it raises its worth. */
function knownItem({ section, text }: WrittenItem, items: Item[]): Item | undefined {
  const name = oneLine(text).replaceAll('`', '');
  const isNamed = ({ id }: Item): boolean =>
    id === `skill:${name}` || id === `file:${name}` || name.endsWith(id.replace('file:', '/'));
  return items.find((item) => item.section === section && isNamed(item));
}

/** Keeps what can be traced to the session, and what the user has not already deleted in other words. */
export function checkWritten(written: WrittenItem[], draft: BriefDraft, overrides: Overrides, vault: Vault): Item[] {
  const removed = [...draft.items, ...draft.written].filter(({ id }) => overrides.removed.includes(id));
  const failures = draft.items.filter((item) => item.section === 'failed' && item.essential);
  const items = written.slice(0, MAX_ITEMS).flatMap((entry, index): Item[] => {
    const { section } = entry;
    const worth = WORTHS[section] - index / MAX_ITEMS;
    if (section === 'files' || section === 'skills') {
      const known = knownItem(entry, draft.items);
      return known ? [{ ...known, worth: Math.max(known.worth, worth) }] : [];
    }
    const citable = section === 'constraints' ? draft.messages.user : draft.messages.all;
    const sources = [...new Set(entry.sources)]
      .filter((n) => hasNumber(citable, n))
      .slice(0, MAX_TAGS)
      .map((n) => ({ n }));
    const plain = vault.conceal(entry.text).replace(/ ?\[m\d+\]/g, '');
    const text = keepStart(oneLine(plain), MAX_ITEM_CHARS);
    if (text === '' || (section === 'constraints' && sources.length === 0)) return [];
    const item: Item = {
      id: `written:${hash(text)}`,
      section,
      ...forms(text, keepStart(text, SHORT_ITEM_CHARS)),
      sources,
      worth,
    };
    const isFalse = failures.some((failure) => callsItDone(item, failure));
    return isFalse || removed.some((gone) => gone.id !== item.id && restates(item, gone)) ? [] : [item];
  });
  return uniqueItems(items);
}

/** Says each thing once: the rules' essential items win over a model's, and a model's over the rules' others. */
export function withWritten(items: Item[], written: Item[]): Item[] {
  if (written.length === 0) return items;
  const essential = items.filter((item) => item.essential);
  const raised = new Map(written.map((item) => [item.id, item]));
  const fresh = written.filter(
    (item) => item.id.startsWith('written:') && !essential.some((other) => addsNothingTo(item, other)),
  );
  const kept = items.map((item) => {
    const isDisplaced = !item.essential && fresh.some((other) => restates(other, item));
    return raised.get(item.id) ?? (isDisplaced ? { ...item, worth: WORTH.archive } : item);
  });
  // A later constraint wins, so they must stay in the order in which they were said.
  const saidAt = ({ section, sources }: Item): number =>
    section === 'constraints' && !sources.at(-1)?.ref ? (sources.at(-1)?.n ?? 0) : 0;
  return [...kept, ...fresh].sort((a, b) => saidAt(a) - saidAt(b));
}
