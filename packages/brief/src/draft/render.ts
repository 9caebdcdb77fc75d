import { type Item, PROSE_SECTIONS, SECTION_ORDER, SECTIONS, type Section, tagOf } from '../item.ts';
import { MASK } from '../secrets/find.ts';
import { fillSlots } from '../secrets/vault.ts';
import { escapeAtSigns, safeLines } from '../text/safe.ts';
import type { BriefDraft, Line, Overrides, OwnLine } from './model.ts';

export type Form = 'short' | 'whole';
/** The items to show, by id. */
export type Choice = Map<string, Form>;
export type Spell = (item: Item, form: Form) => string;

export const TITLE_ID = 'title';
export const HANDOFF_LINE_ID = 'handoff-line';
export const headingId = (section: Section): string => `heading:${section}`;
export const gapId = (section: Section): string => `gap:${section}`;
export const headingOf = (section: Section): string => `## ${SECTIONS[section].heading}`;
export const maskOf = (index: number): string => `[secret ${index + 1} masked]`;

/** Gives each item's text as the brief shows it: safe, masked, with its bullet and its tags. */
export function speller({ secrets, overrides: { unmasked }, context }: BriefDraft): Spell {
  // The starts of the first two lines, which no other text is allowed to have.
  const noun = context.ending ? 'Report' : 'Handoff';
  const prefixes: Record<string, string> = {
    [TITLE_ID]: `# ${noun}: `,
    [HANDOFF_LINE_ID]: `${noun}: ${context.handoffId} · `,
  };
  const fills = new Map(secrets.map(({ id, value }, index) => [id, unmasked.includes(id) ? value : maskOf(index)]));
  return (item, form) => {
    const text = (form === 'short' && item.short) || item.text;
    // A numbered mask in the session's own text belongs to an earlier draft.
    const filled = fillSlots(text.replace(/\[secret \d+ masked\]/g, MASK), (id) => fills.get(id) ?? MASK);
    const lines = context.attachesPaths === false ? safeLines(filled) : safeLines(filled).map(escapeAtSigns);
    if (item.label) return lines.join(' ');
    const body =
      item.isProse || PROSE_SECTIONS.includes(item.section)
        ? (prefixes[item.id] ?? '') + lines.join('\n').trim()
        : `- ${lines.filter(Boolean).join('\n  ').trim()}`;
    return [body, ...item.sources.map(tagOf)].join(' ');
  };
}

/** Items one by one, except that neighbours with the same label go together. */
function blocksOf(items: Item[]): Item[][] {
  const blocks: Item[][] = [];
  for (const item of items) {
    const last = blocks.at(-1);
    if (item.label && last?.[0]?.label === item.label) last.push(item);
    else blocks.push([item]);
  }
  return blocks;
}

function blockLines(block: Item[], choice: Choice, spell: Spell): Line[] {
  const shown = block.filter(({ id }) => choice.has(id));
  const [first] = shown;
  if (!first) return [];
  const texts = shown.map((item) => spell(item, choice.get(item.id) ?? 'whole')).join(', ');
  const ids = shown.map(({ id }) => id);
  const text = first.label ? `- ${first.label}: ${texts}` : texts;
  return text.split('\n').map((line) => ({ kind: 'written', text: line, section: first.section, ids }));
}

function sectionLines(section: Section, items: Item[], choice: Choice, overrides: Overrides, spell: Spell): Line[] {
  const waiting = new Set(overrides.own.filter((line) => line.section === section));
  const anchors = new Set([...waiting].map((line) => line.after));
  const take = (wanted: (line: OwnLine) => boolean): Line[] =>
    [...waiting].filter((line) => wanted(line) && waiting.delete(line)).map((line) => ({ kind: 'own', ...line }));
  const following = (ids: string[]): Line[] =>
    ids.some((id) => anchors.has(id)) ? take(({ after }) => after !== undefined && ids.includes(after)) : [];

  const afterGap = following([gapId(section)]);
  const afterHeading = following([headingId(section)]);
  const body = blocksOf(items).flatMap((block) => [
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
