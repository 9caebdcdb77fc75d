const ENTITIES = new Map([
  ['&lt;', '<'],
  ['&gt;', '>'],
  ['&quot;', '"'],
  ['&apos;', "'"],
  ['&amp;', '&'],
]);

/** What an agent escaped to put it inside a tag. Older versions escaped nothing, which a bare `<` gives away. */
export const unescaped = (text: string): string =>
  text.includes('<') ? text : text.replace(/&\w+;/g, (entity) => ENTITIES.get(entity) ?? entity);

export interface Element {
  attributes: string;
  content: string;
}

/** Every element of that name, in order. One that is never closed runs to the end. */
export function elements(text: string, tag: string): Element[] {
  const pattern = new RegExp(`<${tag}((?: (?:[^<>"]|"[^"]*")*)?)>(.*?)(?:</${tag}>|$)`, 'gs');
  return [...text.matchAll(pattern)].map(([, attributes = '', content = '']) => ({
    attributes,
    content: content.trim(),
  }));
}
