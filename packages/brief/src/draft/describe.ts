import type { Secret } from '../secrets/vault.ts';
import { SECTION_ORDER, SECTIONS, type Section } from '../sections.ts';
import { withoutEscapes } from '../text/safe.ts';
import { countTokens } from '../text/tokens.ts';
import { itemsOf } from './compose.ts';
import { compare, overridesOf } from './edits.ts';
import { type Item, worthOf } from './item.ts';
import type { BriefDraft, Line } from './model.ts';
import { maskOf, speller, textOf } from './render.ts';
import { isStanding } from './standing-rules.ts';

export interface DraftDescription {
  sections: { name: string; group: (typeof SECTIONS)[Section]['group']; tokens: number }[];
  editedLines: number[];
  rules: { itemId: string; line: number; file: string }[];
  secrets: { id: string; label: string; preview: string; masked: boolean }[];
  leftOutCount: number;
}

export interface LeftOutPage {
  items: { id: string; section: string; text: string; tokens: number; deleted: boolean }[];
  total: number;
}

const MIN_CHARS_FOR_PREFIX = 20;

/** Enough to tell two secrets apart: a vendor's prefix, which is public, and the length. */
function previewOf({ value }: Secret): string {
  const prefix = value.length >= MIN_CHARS_FOR_PREFIX && /^(?:[a-z]{2,6}[-_]|AKIA|AIza|eyJ)/.exec(value)?.[0];
  return `${prefix || ''}•••• (${value.length} characters)`;
}

function secretsIn({ secrets, text }: BriefDraft): DraftDescription['secrets'] {
  const unescaped = withoutEscapes(text);
  const shown = secrets.filter(({ value }) => value.split('\n').every((line) => unescaped.includes(line.trim())));
  return secrets.flatMap((secret, index) => {
    // A draft that was saved while a secret was being typed also knows the start of it.
    const isShown =
      shown.includes(secret) && !shown.some((other) => other !== secret && other.value.includes(secret.value));
    const isMasked = text.includes(maskOf(index));
    return isShown || isMasked
      ? [{ id: String(index + 1), label: secret.label, preview: previewOf(secret), masked: isMasked }]
      : [];
  });
}

/** A line that the user rewrote is still there, in their words. */
function itemsLeftOut(draft: BriefDraft, layout: Line[]): Item[] {
  const shown = new Set(layout.flatMap((line) => (line.kind === 'written' ? line.ids : [])));
  const { rewritten = [] } = overridesOf(draft);
  return itemsOf(draft).filter(({ id }) => !shown.has(id) && !rewritten.includes(id));
}

export function describeDraft(draft: BriefDraft): DraftDescription {
  const { layout } = compare(draft);
  const { ruleFile } = draft.context;
  const lineOf = (id: string): number =>
    layout.findLastIndex((line) => line.kind === 'written' && line.ids.includes(id));
  const sections = SECTION_ORDER.flatMap((section) => {
    const lines = layout.filter((line) => line.section === section);
    const { heading, group } = SECTIONS[section];
    return lines.length > 0 ? [{ name: heading, group, tokens: countTokens(textOf(lines)) }] : [];
  });
  const offers = ruleFile
    ? draft.facts.filter(isStanding).map(({ id }) => ({ itemId: id, line: lineOf(id), file: ruleFile }))
    : [];
  return {
    sections,
    editedLines: layout.flatMap((line, index) =>
      line.kind === 'own' && line.typed && line.text.trim() !== '' ? [index] : [],
    ),
    rules: offers.filter(({ line }) => line >= 0),
    secrets: secretsIn(draft),
    leftOutCount: itemsLeftOut(draft, layout).length,
  };
}

/** What the user deleted comes first, then the rest by worth. */
export function leftOut(draft: BriefDraft, { offset, limit }: { offset: number; limit: number }): LeftOutPage {
  const { layout, touched } = compare(draft);
  const deleted = new Set([...draft.overrides.removed, ...touched]);
  const spell = speller(draft);
  const all = itemsLeftOut(draft, layout).sort(
    (a, b) => Number(deleted.has(b.id)) - Number(deleted.has(a.id)) || worthOf(b) - worthOf(a),
  );
  const items = all.slice(offset, offset + limit).map((item) => {
    const text = spell(item);
    const { id, section } = item;
    return {
      id,
      section: SECTIONS[section].heading,
      text: text.replace(/^- /, ''),
      tokens: countTokens(text) + 1,
      deleted: deleted.has(id),
    };
  });
  return { items, total: all.length };
}
