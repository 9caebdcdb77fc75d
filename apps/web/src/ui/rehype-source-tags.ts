export const SOURCE_TAG = /^\[(?:([a-z\d]+):)?m(\d+)\]$/;
const AROUND_TAGS = /(\[(?:[a-z\d]+:)?m\d+\])/;

interface HtmlNode {
  type: string;
  tagName?: string;
  value?: string;
  properties?: object;
  children?: HtmlNode[];
}

function splitAtTags(text: string): HtmlNode[] {
  return text.split(AROUND_TAGS).map((value, index) => {
    const node = { type: 'text', value };
    return index % 2 === 0 ? node : { type: 'element', tagName: 'cite', properties: {}, children: [node] };
  });
}

function wrapTags(parent: HtmlNode): void {
  if (!parent.children || parent.tagName === 'code' || parent.tagName === 'a') return;
  parent.children = parent.children.flatMap((child) => {
    if (child.type === 'text' && child.value) return splitAtTags(child.value);
    wrapTags(child);
    return child;
  });
}

/** Wraps each source tag outside code and links in a `cite` element. */
export const rehypeSourceTags = (): typeof wrapTags => wrapTags;
