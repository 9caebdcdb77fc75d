import { asFields, asList, asString, type Expanded, type Fields } from '@baton/session';

export const blocksOf = (content: unknown): Fields[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : asList(content).map(asFields);

export const textOf = (content: unknown): string =>
  blocksOf(content)
    .flatMap((block) => (block.type === 'text' && asString(block.text)) || [])
    .join('\n');

export const imagesOf = (content: unknown): Expanded['images'] =>
  blocksOf(content)
    .filter((block) => block.type === 'image')
    .map((block) => ({ mediaType: asString(block.mimeType) ?? 'image/png', base64: asString(block.data) ?? '' }));
