import { asFields, type Expanded, fenced } from '@baton/session';
import { blocksOf } from '../shared/blocks.ts';

/** What the agent and its IDE extensions put before or after the user's words. */
const INJECTED_TAGS = [
  'system-reminder',
  'ide_opened_file',
  'ide_selection',
  'ide_diagnostics',
  'local-command-caveat',
  'user-prompt-submit-hook',
  'session-start-hook',
];

const PASTE_TAG = /<\/?pasted_content(?: id="[^"\n]{0,64}")?>/;

export const textsOf = (content: unknown): string[] =>
  blocksOf(content)
    .map((block) => block.text)
    .filter((text) => typeof text === 'string');

export const imagesOf = (content: unknown): Expanded['images'] =>
  blocksOf(content).flatMap((block) => {
    const { media_type: mediaType, data: base64 } = asFields(block.source);
    const isImage = block.type === 'image' && typeof mediaType === 'string' && typeof base64 === 'string';
    return isImage ? { mediaType, base64 } : [];
  });

export function tagged(text: string, tag: string): string | undefined {
  const start = text.indexOf(`<${tag}>`);
  const end = text.lastIndexOf(`</${tag}>`);
  return start === -1 || end < start ? undefined : text.slice(start + tag.length + 2, end);
}

function withoutOuter(text: string, tag: string): string | undefined {
  const [open, close] = [`<${tag}>`, `</${tag}>`];
  if (text.startsWith(open) && text.includes(close)) return text.slice(text.indexOf(close) + close.length).trimStart();
  if (text.endsWith(close) && text.includes(open)) return text.slice(0, text.lastIndexOf(open)).trimEnd();
  return undefined;
}

const MAX_WRAPPERS = 50;

/** Only at either end: in the middle of a text, such a tag is being talked about. */
export function withoutInjected(text: string): string {
  let rest = text.trim();
  for (let count = 0; count < MAX_WRAPPERS && (rest.startsWith('<') || rest.endsWith('>')); count++) {
    const before = rest;
    for (const tag of INJECTED_TAGS) rest = withoutOuter(rest, tag) ?? rest;
    if (rest === before) break;
  }
  return rest;
}

/** Pastes become code blocks, which tells them from typed words. A message that is all paste is the request itself. */
export function withPastesFenced(text: string): string {
  if (!text.includes('<pasted_content')) return text;
  const parts = text.split(PASTE_TAG).map((part) => part.replace(/^\n+/, '').trimEnd());
  if (parts.length % 2 === 0) return text;
  const isPaste = (index: number): boolean => index % 2 === 1;
  const hasTypedWords = parts.some((part, index) => part !== '' && !isPaste(index));
  return parts
    .map((part, index) => (hasTypedWords && isPaste(index) ? fenced(part) : part))
    .filter(Boolean)
    .join('\n');
}

const SUMMARY_ENDINGS = [
  'If you need specific details from before compaction',
  'Please continue the conversation from where',
  'Continue the conversation from where it left off',
];

/** A compaction summary without the instructions around it. */
export function summaryText(text: string): string {
  let summary = withoutInjected(text.replace(/^This session is being continued from.*\n/, ''));
  for (const ending of SUMMARY_ENDINGS) {
    const at = summary.lastIndexOf(`\n${ending}`);
    if (at !== -1) summary = summary.slice(0, at);
  }
  return summary.replace(/^Summary:/, '').trim();
}
