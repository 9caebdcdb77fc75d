import type { Draft } from '@baton/contract';
import { type Range, StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';
import { Chip } from './chips.ts';

const OWN_LINE = Decoration.line({ class: 'cm-own-line', attributes: { title: 'Your line: it survives every refit' } });

export const setLineMarks = StateEffect.define<DecorationSet>();

/** The server says which lines to mark. Until its next answer, the marks move with the typing. */
export const lineMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.find((effect) => effect.is(setLineMarks))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export function marksOf({ editedLines, rules }: Draft, doc: Text, onRule: (itemId: string) => void): DecorationSet {
  const marks: Range<Decoration>[] = [];
  for (const line of editedLines) {
    if (line < doc.lines) marks.push(OWN_LINE.range(doc.line(line + 1).from));
  }
  for (const { itemId, line, file } of rules) {
    if (line >= doc.lines) continue;
    const { to, text } = doc.line(line + 1);
    const look = { label: `Save to ${file}`, title: text, className: 'link ml-2 font-sans whitespace-nowrap' };
    marks.push(Decoration.widget({ widget: new Chip(look, () => onRule(itemId)), side: 1 }).range(to));
  }
  return Decoration.set(marks, true);
}
