import { asFields, asList, asString, type Expanded, type Fields } from '@baton/session';
import { blocksOf } from '../shared/blocks.ts';

const DATA_URL = /^data:([\w/+.-]+);base64,/;
const IMAGE_FRAME = /^(?:<image(?: [^\n]*)?>|<\/image>)$/;
const IDE_CONTEXT = /^\s*# (?:Context from my IDE setup|Files mentioned by the user):/;
const IDE_REQUEST = /^## My request(?: for Codex)?:\s*/m;

/** How Codex opens the text that it adds in the user's name. Newer files label each block instead. */
const INJECTED = new RegExp(
  [
    '<(?:\\w+_(?:context|instructions|notification|reminder)|skill|user_shell_command|user_action|turn_aborted|hook_prompt|recommended_plugins)[ >]',
    '# AGENTS\\.md instructions',
    'Warning: (?:apply_patch was requested via|The maximum number of unified exec processes)',
  ]
    .map((opening) => `^\\s*${opening}`)
    .join('|'),
);

export const textsOf = (content: unknown): string[] => blocksOf(content).flatMap((block) => asString(block.text) ?? []);

export const textOf = (content: unknown): string => textsOf(content).join('\n');

export const imagesOf = (content: unknown): Expanded['images'] =>
  blocksOf(content).flatMap((block) => {
    const url = asString(block.image_url) ?? '';
    const [prefix, mediaType] = DATA_URL.exec(url) ?? [];
    return prefix && mediaType ? { mediaType, base64: url.slice(prefix.length) } : [];
  });

/** The editor extensions put open tabs and the selection before the user's words. Keys rest on what this leaves. */
function withoutIdeContext(text: string): string {
  const request = IDE_CONTEXT.test(text) ? IDE_REQUEST.exec(text) : null;
  return request ? text.slice(request.index + request[0].length).trimEnd() : text;
}

/** Tells what a person typed from what Codex added to a message with the role `user`. */
export function splitUserMessage(message: Fields): { typed: string; images: number; injected: string[] } {
  const labels = asList(asFields(message.internal_chat_message_metadata_passthrough).content_item_kinds);
  const typed: string[] = [];
  const injected: string[] = [];
  let images = 0;
  for (const [index, block] of blocksOf(message.content).entries()) {
    const text = asString(block.text);
    const label = asString(labels[index]) ?? 'unknown';
    if (block.type === 'input_image') images++;
    if (!text || IMAGE_FRAME.test(text)) continue;
    if (label === 'unknown' ? INJECTED.test(text) : !label.startsWith('user.')) injected.push(text);
    else typed.push(withoutIdeContext(text));
  }
  return { typed: typed.join('\n'), images, injected };
}

/** The text between an opening tag and the next closing one. */
export function inTag(text: string, tag: string): string | undefined {
  const start = text.indexOf(`<${tag}>`);
  const end = text.indexOf(`</${tag}>`, start);
  return start === -1 || end === -1 ? undefined : text.slice(start + tag.length + 2, end).trim();
}
