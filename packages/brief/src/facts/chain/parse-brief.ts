import { head, printable } from '@baton/session';
import { PROSE_SECTIONS, SECTION_ORDER, SECTIONS, type Section, type Source } from '../../item.ts';
import { withoutEscapes } from '../../text/safe.ts';
import { WORDING } from '../../wording.ts';

const MAX_SCANNED_CHARS = 400_000;
/** A brief may have been pasted with an indent or as a quotation. */
const ORIGIN = /^([ \t>]{0,20})(Handoff|Report): h_[0-9a-z]{6,}\b(?: · from (.{1,40}?) session ([0-9a-z]+))?/;
const TITLE = /^(?:# )?(?:Handoff|Report): (.*)/;
const FENCE = /^\s*`{3,}\w*\s*$/;
const BOILERPLATE = [
  WORDING.preamble,
  WORDING.reportPreamble,
  WORDING.atSignNote,
  WORDING.archive,
  WORDING.commands,
  WORDING.continueTask,
  WORDING.waitTask,
  WORDING.reportTask,
];
const LAST_TAG = / \[(?:([0-9a-z]+):)?m(\d{1,9})\]$/;
const SECTION_BY_HEADING = new Map<string, Section>(
  SECTION_ORDER.map((section) => [SECTIONS[section].heading, section]),
);

export interface Entry {
  section: Section;
  text: string;
  /** Empty for a line that the user typed into the draft. */
  sources: Source[];
}

export interface ParsedBrief {
  isReport: boolean;
  title: string;
  origin?: { agent: string; ref: string };
  entries: Entry[];
  /** The goal, and whatever was typed around the brief. */
  usersWords: string;
}

/** `n` is the message that it came in. */
export type ReceivedBrief = ParsedBrief & { n: number };

/** A line without a tag was typed into the draft, so its source is the brief itself. */
export const sourcesOf = ({ sources }: Entry, { n }: ReceivedBrief): Source[] =>
  sources.length > 0 ? sources : [{ n }];

function entryOf(section: Section, lines: string[], ref: string | undefined): Entry {
  let text = lines
    .join('\n')
    .replace(/^[-*] /, '')
    .trim();
  const sources: Source[] = [];
  for (let tag = LAST_TAG.exec(text.slice(-40)); tag; tag = LAST_TAG.exec(text.slice(-40))) {
    // Without the session's name, a bare tag would seem to point into the session that it was pasted in.
    if (tag[1] ?? ref) sources.unshift({ n: Number(tag[2]), ref: tag[1] ?? ref });
    text = text.slice(0, -tag[0].length);
  }
  return { section, text: withoutEscapes(text), sources };
}

interface Block {
  section: Section;
  lines: string[];
}

function blocksOf(lines: string[]): Block[] {
  const blocks: Block[] = [];
  let section: Section = 'header';
  for (const line of lines) {
    const last = blocks.at(-1);
    if (line.startsWith('## ') && section !== 'task') {
      // A section of the user's own making holds their words.
      section = SECTION_BY_HEADING.get(line.slice(3).trim()) ?? 'said';
    } else if (last?.section === section && (section === 'task' || line.startsWith('  '))) {
      last.lines.push(section === 'task' ? line : line.slice(2));
    } else if (line.trim() !== '' && line !== WORDING.saidNote) {
      blocks.push({ section, lines: [line] });
    }
  }
  return blocks;
}

/** Reads back a brief or a report that is part of a user's message. */
export function findBrief(message: string): ParsedBrief | undefined {
  if (!message.includes('Handoff: h_') && !message.includes('Report: h_')) return undefined;
  const all = printable(head(message, MAX_SCANNED_CHARS)).split('\n');
  const at = all.findIndex((line) => ORIGIN.test(line));
  const [, indent = '', kind, agent, ref] = ORIGIN.exec(all[at] ?? '') ?? [];
  if (!kind) return undefined;

  const title = TITLE.exec(all[at - 1]?.slice(indent.length) ?? '')?.[1];
  const start = title === undefined ? at : at - 1;
  const isFenced = FENCE.test(all[start - 1] ?? '');
  const isInside = (line: string): boolean =>
    (line.startsWith(indent) || line.trim() === indent.trim()) && !(isFenced && FENCE.test(line));
  const outside = all.findIndex((line, index) => index > at && !isInside(line));
  const end = outside === -1 ? all.length : outside;
  const blocks = blocksOf(all.slice(at + 1, end).map((line) => line.slice(indent.length)));
  if (blocks.every(({ section }) => section === 'header')) return undefined;

  const fence = Number(isFenced);
  const isProse = ({ section }: Block): boolean => PROSE_SECTIONS.includes(section);
  const prose = blocks.filter(isProse).flatMap(({ lines }) => lines);
  const typed = prose.filter((line) => !BOILERPLATE.some((text) => line.startsWith(text)));
  return {
    isReport: kind === 'Report',
    title: withoutEscapes(title ?? ''),
    origin: agent && ref ? { agent, ref } : undefined,
    entries: blocks.filter((block) => !isProse(block)).map(({ section, lines }) => entryOf(section, lines, ref)),
    usersWords: [...all.slice(0, start - fence), ...typed.map(withoutEscapes), ...all.slice(end + fence)]
      .join('\n')
      .trim(),
  };
}
