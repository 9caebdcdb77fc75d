import { head } from '@baton/session';
import { ARCHIVE_FIRST_PAGE, RECEIVED_DIFF } from '../phrase/frame.ts';
import { SECTION_ORDER, tagOf } from '../sections.ts';
import { archivedItems, itemsOf } from './compose.ts';
import { overridesOf } from './edits.ts';
import type { Item } from './item.ts';
import type { BriefDraft } from './model.ts';
import { headingOf, speller } from './render.ts';

export interface ArchivePage {
  name: string;
  text: string;
}

/** A token is a byte at the least, so with the index a page stays under the cap of a brief, which agents read whole. */
const MAX_PAGE_BYTES = 21_000;
const MAX_PIECE_CHARS = 4000;
const NOTE =
  'What did not fit in the brief. It is a record, not a list of things to do, and the brief is the later word.';

interface Page {
  text: string;
  items: Item[];
}

const pageName = (index: number): string => (index === 0 ? ARCHIVE_FIRST_PAGE : `archive-${index + 1}.md`);

function* pieces(text: string): Iterable<string> {
  for (let rest = text; rest !== ''; ) {
    const start = head(rest, MAX_PIECE_CHARS);
    const piece =
      start === rest ? rest : start.slice(0, start.lastIndexOf('\n') + 1 || start.lastIndexOf(' ') + 1 || undefined);
    yield piece;
    rest = rest.slice(piece.length);
  }
}

function paginate(items: Item[], entryOf: (item: Item) => string): Page[] {
  const pages: Page[] = [];
  let bytes = MAX_PAGE_BYTES;
  for (const item of items) {
    for (const piece of pieces(`${entryOf(item)}\n`)) {
      bytes += Buffer.byteLength(piece);
      if (bytes > MAX_PAGE_BYTES) {
        pages.push({ text: '', items: [] });
        bytes = Buffer.byteLength(piece);
      }
      const page = pages.at(-1) as Page;
      page.text += page.items.at(-1)?.section === item.section ? piece : `\n${headingOf(item.section)}\n${piece}`;
      page.items.push(item);
    }
  }
  return pages;
}

function indexOf(pages: Page[]): string {
  const rows = pages.map(({ items }, index) => {
    const tags = items.flatMap(({ isQuote, sources: [source] }) => (isQuote && source ? tagOf(source) : []));
    return `- \`${pageName(index)}\`${tags.length > 0 ? `: ${tags[0]} to ${tags.at(-1)}` : ''}\n`;
  });
  return pages.length > 1 ? `\n## Pages\n${rows.join('')}` : '';
}

/** What did not fit, in full. A line that the user deleted is not here either. */
export function archivePages(draft: BriefDraft): ArchivePage[] {
  const spell = speller(draft);
  const shown = new Set(draft.lines.flatMap((line) => (line.kind === 'written' ? line.ids : [])));
  const isWhole = (item: Item): boolean =>
    shown.has(item.id) && (item.parts.length === 1 || draft.text.includes(spell(item)));
  const place = (item: Item): number => (item.section === 'task' ? -1 : SECTION_ORDER.indexOf(item.section));
  const items = archivedItems(itemsOf(draft), isWhole, overridesOf(draft)).sort((a, b) => place(a) - place(b));
  // A page is read as a file, where an `@` attaches nothing.
  const spellPlainly = speller({ ...draft, context: { ...draft.context, attachesPaths: false } });
  const pages = paginate(items, spellPlainly);
  const archive = pages.map(({ text }, index) => {
    const title = `# Archive of session ${draft.context.source.ref}, page ${index + 1} of ${pages.length}`;
    return { name: pageName(index), text: `${title}\n${NOTE}\n${index === 0 ? indexOf(pages) : ''}${text}` };
  });
  const diff = draft.received?.diff;
  return diff ? [...archive, { name: RECEIVED_DIFF, text: `${diff}\n` }] : archive;
}
