import { asString, type Expanded } from '@baton/session';
import { blocksOf } from '../shared/blocks.ts';

export function textOf(content: unknown): string {
  let joined = '';
  for (const { type, text } of blocksOf(content)) {
    if (type === 'text' && typeof text === 'string') joined += joined && text ? `\n${text}` : text;
  }
  return joined;
}

export const imagesOf = (content: unknown): Expanded['images'] =>
  blocksOf(content)
    .filter((block) => block.type === 'image')
    .map((block) => ({ mediaType: asString(block.mimeType) ?? 'image/png', base64: asString(block.data) ?? '' }));
