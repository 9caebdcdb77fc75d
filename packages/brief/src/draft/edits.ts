import { diffArrays } from 'diff';
import { taskId } from '../phrase/frame.ts';
import type { Section } from '../sections.ts';
import type { BriefDraft, Line, Overrides, OwnLine } from './model.ts';
import { gapId, headingId, isParked } from './render.ts';

/** Beyond this many moved or repeated lines, the text counts as written anew. */
const MAX_DIFF_LINES = 2000;

/** For each line of the text, the index of the rendered line that it still is. */
function matchLines(rendered: string[], typed: string[]): (number | undefined)[] {
  // A line that only one side has cannot match, and leaving those out keeps the comparison quick.
  const shared = (lines: string[], others: Set<string>): { text: string; index: number }[] =>
    lines.map((text, index) => ({ text, index })).filter(({ text }) => others.has(text));
  const before = shared(rendered, new Set(typed));
  const after = shared(typed, new Set(rendered));
  const changes = diffArrays(before, after, { comparator: (a, b) => a.text === b.text, maxEditLength: MAX_DIFF_LINES });
  const matches: (number | undefined)[] = typed.map(() => undefined);
  let position = 0;
  for (const { added, removed, value } of changes ?? []) {
    if (added) continue;
    if (!removed) for (const [offset, line] of value.entries()) matches[line.index] = before[position + offset]?.index;
    position += value.length;
  }
  return matches;
}

const anchorOf = (line: Line | undefined): Pick<OwnLine, 'section' | 'after'> => ({
  section: line?.section ?? 'header',
  after: line ? (line.kind === 'own' ? line.after : line.ids.at(-1)) : headingId('header'),
});

export interface Comparison {
  /** The lines of the draft's text, each with where it came from. */
  layout: Line[];
  /** The ids on rendered lines that were changed or deleted. */
  touched: Set<string>;
  /** Of those, the ones on changed lines. */
  rewritten: Set<string>;
}

/** Compares the draft's text with its last render. */
export function compare({ lines, text }: BriefDraft): Comparison {
  const typed = text.split(/\r?\n/);
  const matches = matchLines(
    lines.map((line) => line.text),
    typed,
  );
  const survivors = new Set(matches);
  const touched = new Set(
    lines.flatMap((line, index) => (line.kind === 'written' && !survivors.has(index) ? line.ids : [])),
  );

  const rewritten = new Set<string>();
  let passed = -1;
  const layout = typed.map((lineText, index): Line => {
    const match = matches[index];
    // A new line takes the place of the next lost one, if there is one, and otherwise follows the line before it.
    if (match !== undefined) passed = match;
    else if (passed + 1 < lines.length && !survivors.has(passed + 1)) passed++;
    const line = lines[passed];
    if (line?.kind === 'written' && !survivors.has(passed) && lineText.trim() !== '')
      for (const id of line.ids) rewritten.add(id);
    if (match === undefined || !line) return { kind: 'own', text: lineText, typed: true, ...anchorOf(line) };
    if (line.kind === 'own' || !line.ids.some((id) => touched.has(id))) return line;
    return { kind: 'own', text: lineText, typed: false, ...anchorOf(line) };
  });
  return { layout, touched, rewritten };
}

/** The overrides of the last render, with what the user has done to the text since. */
export function overridesOf(draft: BriefDraft): Overrides {
  const { layout, touched, rewritten } = compare(draft);
  const parked = draft.overrides.own.filter((line) => isParked(line, draft.overrides, taskId(draft.goal)));
  const isEmptied = (section: Section): boolean =>
    touched.has(headingId(section)) &&
    layout.every((line) => line.section !== section || line.kind === 'own' || line.ids[0] === gapId(section));
  const closed = new Set([...draft.overrides.closed, ...draft.lines.map((line) => line.section)]);
  return {
    removed: [...new Set([...draft.overrides.removed, ...touched])],
    rewritten: [...new Set([...(draft.overrides.rewritten ?? []), ...rewritten])],
    closed: [...closed].filter((section) => draft.overrides.closed.includes(section) || isEmptied(section)),
    own: [
      ...layout.flatMap((line) =>
        line.kind === 'own' ? [{ text: line.text, typed: line.typed, ...anchorOf(line) }] : [],
      ),
      ...parked,
    ],
    pinned: draft.overrides.pinned.filter((id) => !touched.has(id)),
    unmasked: draft.overrides.unmasked,
  };
}
