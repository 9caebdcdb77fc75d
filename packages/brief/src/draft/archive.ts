import { head } from '@baton/session';
import { type Item, SECTION_ORDER, tagOf } from '../item.ts';
import { safeLines } from '../text/safe.ts';
import { isAscii } from '../text/terms.ts';
import { countTokens } from '../text/tokens.ts';
import { archivedItems, gather } from './compose.ts';
import { overridesOf } from './edits.ts';
import { ARCHIVE_FIRST_PAGE } from './frame.ts';
import type { BriefDraft } from './model.ts';
import { headingOf, speller } from './render.ts';

export interface ArchivePage {
  name: string;
  text: string;
}

/** With the index, a page stays under the cap of a brief, and under the 50 KB and 2,000 lines that some agents read. */
const MAX_PAGE_TOKENS = 18_000;
const MAX_PAGE_BYTES = 42_000;
const MAX_PAGE_LINES = 1500;
const MAX_ENTRY_CHARS = 4000;
const MAX_UNUSUAL_SHARE = 0.15;
const MAX_INDEX_TOPICS = 120;

interface Page {
  entries: string[];
  items: Set<Item>;
  tokens: number;
  bytes: number;
  lines: number;
}

const pageName = (index: number): string => (index === 0 ? ARCHIVE_FIRST_PAGE : `archive-${index + 1}.md`);

function* pieces(text: string): Iterable<string> {
  for (let rest = text; rest !== ''; ) {
    const start = head(rest, MAX_ENTRY_CHARS);
    const piece =
      start === rest ? rest : start.slice(0, start.lastIndexOf('\n') + 1 || start.lastIndexOf(' ') + 1 || undefined);
    yield piece;
    rest = rest.slice(piece.length);
  }
}

/** An archive can hold a megabyte. Plain lower-case prose takes two characters a token or more, so it is not counted. */
function tokensAtMost(piece: string): number {
  const isPlain = isAscii(piece) && (piece.match(/[^a-z ]/g)?.length ?? 0) <= piece.length * MAX_UNUSUAL_SHARE;
  return isPlain ? piece.length / 2 : countTokens(piece);
}

function paginate(items: Item[], entryOf: (item: Item) => string): Page[] {
  const pages: Page[] = [];
  let heading = '';
  for (const item of items) {
    for (const piece of pieces(`${entryOf(item)}\n`)) {
      const [tokens, bytes, lines] = [tokensAtMost(piece), Buffer.byteLength(piece), piece.split('\n').length];
      let page = pages.at(-1);
      if (
        !page ||
        page.tokens + tokens > MAX_PAGE_TOKENS ||
        page.bytes + bytes > MAX_PAGE_BYTES ||
        page.lines + lines > MAX_PAGE_LINES
      ) {
        page = { entries: [], items: new Set(), tokens: 0, bytes: 0, lines: 0 };
        pages.push(page);
        heading = '';
      }
      const wanted = item.section === 'exchange' ? '## What the agent said' : headingOf(item.section);
      if (wanted !== heading) page.entries.push(`\n${wanted}\n`);
      heading = wanted;
      page.entries.push(piece);
      page.items.add(item);
      page.tokens += tokens;
      page.bytes += bytes;
      page.lines += lines;
    }
  }
  return pages;
}

function indexOf(pages: Page[]): string {
  const topicsPerPage = Math.ceil(MAX_INDEX_TOPICS / pages.length);
  const rows = pages.map(({ items }, index) => {
    const best = [...items].sort((a, b) => b.worth - a.worth);
    const topics = new Map(
      best.flatMap(({ topic, sources: [source] }) => (topic && source ? [[topic, tagOf(source)] as const] : [])),
    );
    const named = [...topics].slice(0, topicsPerPage).map(([topic, tag]) => `${safeLines(topic).join(' ')} ${tag}`);
    return `- \`${pageName(index)}\`${index === 0 ? ' (this page)' : ''}${named.length > 0 ? ': ' : ''}${named.join(', ')}\n`;
  });
  return `\n## Topics\n${rows.join('')}`;
}

/** What did not fit, in full. A line that the user deleted is not here either. */
export function archivePages(draft: BriefDraft): ArchivePage[] {
  const spell = speller(draft);
  const shown = new Set(draft.lines.flatMap((line) => (line.kind === 'written' ? line.ids : [])));
  const isWhole = (item: Item): boolean =>
    shown.has(item.id) && (!item.short || draft.text.includes(spell(item, 'whole')));
  const rank = (item: Item): number => (item.section === 'task' ? -1 : SECTION_ORDER.indexOf(item.section));
  const items = archivedItems(gather(draft).items, isWhole, overridesOf(draft)).sort((a, b) => rank(a) - rank(b));
  // A page is read as a file, where an `@` attaches nothing.
  const spellPlainly = speller({ ...draft, context: { ...draft.context, attachesPaths: false } });
  const pages = paginate(items, (item) => (item.label ? `- ${item.label}: ` : '') + spellPlainly(item, 'whole'));
  return pages.map((page, index) => {
    const title = `# Archive of session ${draft.context.source.ref}, page ${index + 1} of ${pages.length}`;
    const note =
      'What did not fit in the brief. It is a record, not a list of things to do, and the brief is the later word.';
    return {
      name: pageName(index),
      text: `${title}\n${note}\n${index === 0 ? indexOf(pages) : ''}${page.entries.join('')}`,
    };
  });
}
