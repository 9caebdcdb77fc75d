import { MASK } from '../secrets/find.ts';
import { fillSlots } from '../secrets/vault.ts';
import { PROSE_SECTIONS, SECTION_ORDER, SECTIONS, type Section, tagOf } from '../sections.ts';
import { code } from '../text/cut.ts';
import { escapeAtSigns, safeLines } from '../text/safe.ts';
import { type Item, wordsOf } from './item.ts';
import type { BriefDraft, Line, Overrides, OwnLine } from './model.ts';

/** The parts to show of each item, by its id. */
export type Choice = Map<string, Set<number>>;
/** Without `chosen`, all of the item. */
export type Spell = (item: Item, chosen?: Set<number>) => string;

export const headingId = (section: Section): string => `heading:${section}`;
export const gapId = (section: Section): string => `gap:${section}`;
export const headingOf = (section: Section): string => `## ${SECTIONS[section].heading}`;
export const maskOf = (index: number): string => `[secret ${index + 1} masked]`;

/** Gives each item's text as the brief shows it: safe, masked, with its bullet and its tags. */
export function speller({ secrets, overrides: { unmasked }, context }: BriefDraft): Spell {
  const fills = new Map(secrets.map(({ id, value }, index) => [id, unmasked.includes(id) ? value : maskOf(index)]));
  return (item, chosen) => {
    const { label, folder, speaker = '', sources } = item;
    const words = label ? `${label}: ${code(folder + wordsOf(item))}` : wordsOf(item, chosen);
    // A numbered mask in the session's own text belongs to an earlier draft.
    const filled = fillSlots(words.replace(/\[secret \d+ masked\]/g, MASK), (id) => fills.get(id) ?? MASK);
    const lines = context.attachesPaths === false ? safeLines(filled) : safeLines(filled).map(escapeAtSigns);
    const body =
      item.isProse || PROSE_SECTIONS.includes(item.section)
        ? speaker + lines.join('\n').trim()
        : `- ${speaker}${lines.filter(Boolean).join('\n  ').trim()}`;
    return [body.trimEnd(), ...(label ? [] : sources.map(tagOf))].join(' ');
  };
}

function grouped(items: Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups.values()];
}

/** Files with one label, as one item: `src/{a.ts, b.ts}`, `c.ts`. */
function fileList(first: Item, files: Item[]): Item {
  const folders = grouped(files, ({ folder }) => folder).flatMap((group) => {
    const [folder = '', names] = [group[0]?.folder, group.map((file) => wordsOf(file))];
    return folder && names.length > 1 ? `${folder}{${names.join(', ')}}` : names.map((name) => folder + name);
  });
  const text = `${first.label}: ${folders.map(code).join(', ')}`;
  return { id: first.id, section: first.section, sources: [], parts: [{ text, worth: 1 }] };
}

function blockLines(block: Item[], choice: Choice, spell: Spell): Line[] {
  const shown = block.filter(({ id }) => choice.has(id));
  const [first] = shown;
  if (!first) return [];
  const ids = shown.map(({ id }) => id);
  const text = first.label ? spell(fileList(first, shown)) : spell(first, choice.get(first.id));
  return text.split('\n').map((line) => ({ kind: 'written', text: line, section: first.section, ids }));
}

/** A task that the user rewrote belongs to its goal. Under another goal it waits, unseen, for that one's return. */
export const isParked = ({ section, after = '' }: OwnLine, { rewritten = [] }: Overrides, taskId: string): boolean =>
  section === 'task' && after.startsWith('task:') && after !== taskId && rewritten.includes(after);

function sectionLines(section: Section, items: Item[], choice: Choice, overrides: Overrides, spell: Spell): Line[] {
  const isShown = (line: OwnLine): boolean =>
    line.section === section && !isParked(line, overrides, items[0]?.id ?? '');
  const waiting = new Set(overrides.own.filter(isShown));
  const anchors = new Set([...waiting].map((line) => line.after));
  const take = (wanted: (line: OwnLine) => boolean): Line[] =>
    [...waiting].filter((line) => wanted(line) && waiting.delete(line)).map((line) => ({ kind: 'own', ...line }));
  const following = (ids: string[]): Line[] =>
    ids.some((id) => anchors.has(id)) ? take(({ after }) => after !== undefined && ids.includes(after)) : [];

  const afterGap = following([gapId(section)]);
  const afterHeading = following([headingId(section)]);
  const body = grouped(items, (item) => item.label ?? item).flatMap((block) => [
    ...blockLines(block, choice, spell),
    ...following(block.map(({ id }) => id)),
  ]);
  const content = [...afterHeading, ...body, ...take(() => true)];
  const fixed = (id: string, text: string): Line[] =>
    section === 'header' || content.length === 0 || overrides.removed.includes(id)
      ? []
      : [{ kind: 'written', text, section, ids: [id] }];
  return [...fixed(gapId(section), ''), ...afterGap, ...fixed(headingId(section), headingOf(section)), ...content];
}

export function render(items: Item[], choice: Choice, overrides: Overrides, spell: Spell): Line[] {
  return SECTION_ORDER.flatMap((section) => {
    const own = items.filter((item) => item.section === section);
    return sectionLines(section, own, choice, overrides, spell);
  });
}

export const textOf = (lines: Line[]): string => lines.map((line) => line.text).join('\n');
