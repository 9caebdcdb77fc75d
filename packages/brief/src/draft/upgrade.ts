import { factOfLine } from '../facts/chain/lines.ts';
import { type Fact, type FactOf, NOW } from '../facts/fact.ts';
import { WORDING } from '../phrase/wording.ts';
import { isTimeline, type Section, type Source } from '../sections.ts';
import type { BriefDraft, Line, OwnLine } from './model.ts';

/** In 0.1.0, an item was finished English. One of no worth was history. */
interface ReleasedItem {
  id: string;
  section: string;
  text: string;
  sources: Source[];
  worth: number;
  label?: string;
}

type ReleasedDraft = Omit<BriefDraft, 'format' | 'facts' | 'written' | 'added'> & {
  format: 1;
  items: ReleasedItem[];
  written: ReleasedItem[];
  added: ReleasedItem[];
};

export type StoredBrief = BriefDraft | ReleasedDraft;

const RENAMED: Record<string, Section> = { said: 'happened', exchange: 'stopped' };
const renamed = (section: string): Section => RENAMED[section] ?? (section as Section);
const renamedId = (id: string): string => id.replace(/(?<=^heading:|^gap:)\w+/, renamed);
const ownLine = <Own extends OwnLine>(line: Own): Own => ({
  ...line,
  section: renamed(line.section),
  after: line.after && renamedId(line.after),
});

function lineOf(
  { id, section, text, sources, worth }: ReleasedItem,
  by: FactOf<'line'>['by'],
  later = 0,
): FactOf<'line'> {
  const age = { sessions: Number(sources[0]?.ref !== undefined), turns: Math.ceil(later / 8), messages: later };
  const words = section === 'said' ? WORDING.user + text : text;
  return {
    kind: 'line',
    id,
    sources,
    age,
    section: worth < 0 && by === 'brief' ? 'happened' : renamed(section),
    text: words,
    by,
  };
}

function factOf(item: ReleasedItem, by: FactOf<'line'>['by'], lastMessage: number): Fact {
  const { id, label, text, sources } = item;
  if (label) {
    const touch = !label.startsWith('Changed') ? 'read' : text.endsWith('(deleted)') ? 'deleted' : 'modified';
    return { kind: 'file', id, sources, age: NOW, path: id.replace('file:', ''), touch, isNew: text.endsWith('(new)') };
  }
  const line = lineOf(
    item,
    by,
    sources[0]?.ref ? lastMessage : Math.max(lastMessage - (sources[0]?.n ?? lastMessage), 0),
  );
  return { ...(factOfLine(line) ?? line), id };
}

/** A draft of any release. Its text stays as it was until it is next fitted, and every edit keeps its hold. */
export function openDraft(stored: StoredBrief): BriefDraft {
  if (stored.format === 2) return stored;
  const { items, written, added, overrides, lines, context, ...rest } = stored;
  const lastMessage = Math.max(0, ...items.flatMap(({ sources }) => sources.flatMap(({ n, ref }) => (ref ? [] : n))));
  const git = lines.flatMap((line): ReleasedItem[] =>
    line.kind === 'written' && line.ids[0] === 'git'
      ? [{ id: 'git', section: 'done', text: line.text.slice(2), sources: [], worth: 1 }]
      : [],
  );
  const place = ({ section, sources }: ReleasedItem): number =>
    isTimeline(renamed(section)) && !sources[0]?.ref ? (sources[0]?.n ?? 0) : 0;
  return {
    ...rest,
    format: 2,
    context: { ...context, git: { branch: context.git?.branch } },
    facts: [...items, ...git].sort((a, b) => place(a) - place(b)).map((item) => factOf(item, 'brief', lastMessage)),
    written: written.filter(({ id }) => id.startsWith('written:')).map((item) => lineOf(item, 'model')),
    added: added.map((item) => factOf(item, 'user', 0)),
    overrides: {
      ...overrides,
      removed: overrides.removed.map(renamedId),
      closed: overrides.closed.map(renamed),
      own: overrides.own.map(ownLine),
    },
    lines: lines.map(
      (line): Line =>
        line.kind === 'own' ? ownLine(line) : { ...line, section: renamed(line.section), ids: line.ids.map(renamedId) },
    ),
  };
}
