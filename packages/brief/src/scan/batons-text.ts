import { head, printable } from '@baton/session';
import { WORDING } from '../phrase/wording.ts';
import { PROSE_SECTIONS, SECTION_ORDER, SECTIONS, type Section, type Source } from '../sections.ts';
import { withoutEscapes } from '../text/safe.ts';

const MAX_SCANNED_CHARS = 400_000;
/** A brief may have been pasted with an indent or as a quotation. */
const ORIGIN = /^([ \t>]{0,20})(Handoff|Report): (h_[0-9a-z]{6,})\b(?: · from (.{1,40}?) session ([0-9a-z]+))?/;
const TITLE = /^(?:# )?(?:Handoff|Report): (.*)/;
const FENCE = /^\s*`{3,}\w*\s*$/;
const BOILERPLATE = [
  WORDING.preamble,
  WORDING.reportPreamble,
  WORDING.worktreeNote,
  WORDING.atSignNote,
  WORDING.alsoFrom,
  WORDING.archive,
  WORDING.shortened,
  WORDING.commands,
  WORDING.continueTask,
  WORDING.waitTask,
  WORDING.nothingOpen,
  WORDING.resumeTask,
  WORDING.reportTask,
];
const LAST_TAG = / \[(?:([0-9a-z]+):)?m(\d{1,9})\]$/;
const SECTION_BY_HEADING = new Map<string, Section>([
  ...SECTION_ORDER.map((section) => [SECTIONS[section].heading, section] as const),
  ['Last exchange', 'stopped'],
]);

export interface Entry {
  section: Section;
  text: string;
  /** Empty for a line that the user typed into the draft. */
  sources: Source[];
  /** As they stand in the brief. */
  lines: string[];
}

/** The Repository section of a portable brief. */
export interface ReceivedCheckout {
  notes: string[];
  diff?: string;
}

export interface ParsedBrief {
  handoffId: string;
  isReport: boolean;
  title: string;
  origin?: { agent: string; ref: string };
  entries: Entry[];
  checkout?: ReceivedCheckout;
  /** The goal, and whatever was typed around the brief. */
  usersWords: string;
}

function entryOf({ section, lines, speaker }: Block, ref: string | undefined): Entry {
  let text = lines
    .join('\n')
    .replace(/^[-*] |(?<=\n) {2}/g, '')
    .trim();
  const sources: Source[] = [];
  for (let tag = LAST_TAG.exec(text.slice(-40)); tag; tag = LAST_TAG.exec(text.slice(-40))) {
    // Without the session's name, a bare tag would seem to point into the session that it was pasted in.
    if (tag[1] ?? ref) sources.unshift({ n: Number(tag[2]), ref: tag[1] ?? ref });
    text = text.slice(0, -tag[0].length);
  }
  return { section, text: speaker + withoutEscapes(text), sources, lines };
}

interface Block {
  section: Section;
  lines: string[];
  speaker: string;
}

function blocksOf(lines: string[]): Block[] {
  const blocks: Block[] = [];
  let section: Section = 'header';
  let speaker = '';
  for (const line of lines) {
    const last = blocks.at(-1);
    if (line.startsWith('## ') && section !== 'task') {
      const known = SECTION_BY_HEADING.get(line.slice(3).trim());
      // Any other heading is over the user's words: their own, or the "What the user said" of 0.1.0.
      [section, speaker] = known ? [known, ''] : ['happened', WORDING.user];
    } else if (last?.section === section && (section === 'task' || line.startsWith('  '))) {
      last.lines.push(line);
    } else if (line.trim() !== '' && !line.startsWith(WORDING.oldestFirst)) {
      blocks.push({ section, lines: [line], speaker });
    }
  }
  return blocks;
}

/** Takes a portable brief's diff out of the lines, so that none of it is read as the brief or as the user's words. */
function cutDiff(lines: string[], after: number, indent: string): string | undefined {
  const bare = lines.map((line) => line.slice(indent.length));
  const start = bare.findIndex(
    (line, index) => index > after && line === WORDING.diff && /^`{3,}diff$/.test(bare[index + 1] ?? ''),
  );
  if (start === -1) return undefined;
  const fence = bare[start + 1]?.replace('diff', '');
  const closing = bare.findIndex((line, index) => index > start && line.trimEnd() === fence);
  const end = closing === -1 ? lines.length : closing;
  lines.splice(start, end + 1 - start);
  return bare.slice(start + 2, end).join('\n');
}

/** Reads back a brief or a report that is part of a user's message. */
export function findBrief(message: string): ParsedBrief | undefined {
  if (!message.includes('Handoff: h_') && !message.includes('Report: h_')) return undefined;
  const all = printable(head(message, MAX_SCANNED_CHARS)).split('\n');
  const at = all.findIndex((line) => ORIGIN.test(line));
  const [, indent = '', kind, handoffId = '', agent, ref] = ORIGIN.exec(all[at] ?? '') ?? [];
  if (!kind) return undefined;
  const diff = cutDiff(all, at, indent);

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
  const entries = blocks.filter((block) => !isProse(block)).map((block) => entryOf(block, ref));
  const notes = entries.flatMap(({ section, text }) => (section === 'repository' ? text : []));
  return {
    handoffId,
    isReport: kind === 'Report',
    title: withoutEscapes(title ?? ''),
    origin: agent && ref ? { agent, ref } : undefined,
    entries: entries.filter(({ section }) => section !== 'repository'),
    checkout: diff ? { notes, diff } : notes.length > 0 ? { notes } : undefined,
    usersWords: [...all.slice(0, start - fence), ...typed.map(withoutEscapes), ...all.slice(end + fence)]
      .join('\n')
      .trim(),
  };
}

export const isAcknowledgement = (reply: string): boolean => reply === WORDING.acknowledgement;

export const isCarriedTranscript = (message: string): boolean => message.startsWith(WORDING.transcriptStart);

/** A turn that Baton wrote, up to the first of its notes that a summary or an output may follow. */
export function spokenPart(turn: string): string {
  const text = (turn.split(WORDING.summaryEnd).at(-1) ?? '')
    .replace(WORDING.transcriptStart, '')
    .replace(/^\[Baton: (?:\d+ earlier|the user typed|in reply to|an image).*\]$/gm, '');
  return (text.split(WORDING.transcriptNote, 1)[0] ?? '').trim();
}

/** A message's text without the wording that Baton puts in every brief and transcript. What a brief records stays. */
export function withoutBoilerplate(text: string): string {
  if (isAcknowledgement(text)) return '';
  const brief = findBrief(text);
  const recorded = brief?.entries.flatMap(({ section, lines }) => (section === 'header' ? [] : lines)) ?? [];
  const rest = brief ? [...recorded, brief.usersWords].join('\n') : text;
  return rest.replace(WORDING.transcriptStart, '').replace(/^\[Baton: [^\]\n]*\]/gm, '');
}
