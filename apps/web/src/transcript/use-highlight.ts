import { type RefObject, useEffect } from 'react';

const MAX_MATCHES_IN_A_MESSAGE = 500;
/** Labels and controls, which are no part of what was said. */
const UNSOUGHT = '[data-unsought], .diff-gutter, button:not([aria-expanded])';
const BLOCKS = 'p, li, td, th, pre, div, h3';

const skipUnsought = (node: Node): number =>
  node instanceof Element && node.matches(UNSOUGHT) ? NodeFilter.FILTER_REJECT : NodeFilter.FILTER_ACCEPT;

/** The matches in the text of an element. One may span several nodes, as it does in coloured code. */
export function rangesIn(root: Element, sought: RegExp): Range[] {
  const pieces: { node: Text; start: number }[] = [];
  let text = '';
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT, skipUnsought);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node instanceof Element && node.matches(BLOCKS)) text += '\n';
    if (!(node instanceof Text)) continue;
    pieces.push({ node, start: text.length });
    text += node.data;
  }
  return [...text.matchAll(sought)].slice(0, MAX_MATCHES_IN_A_MESSAGE).flatMap(({ 0: words, index }) => {
    const end = index + words.length;
    const first = pieces.findLast(({ start }) => start <= index);
    const last = pieces.findLast(({ start }) => start < end);
    if (!first || !last) return [];
    const range = new Range();
    range.setStart(first.node, index - first.start);
    range.setEnd(last.node, end - last.start);
    return range;
  });
}

/** Marks the matches in each message below `root`, as `::highlight(found)`, without touching the DOM. */
export function useHighlight(root: RefObject<Element | null>, sought: RegExp | undefined): void {
  useEffect(() => {
    const element = root.current;
    if (!element || !sought || !CSS.highlights) return;
    const paint = (): void => {
      const ranges = [...element.querySelectorAll('article')].flatMap((message) => rangesIn(message, sought));
      CSS.highlights.set('found', new Highlight(...ranges));
    };
    const observer = new MutationObserver(paint);
    observer.observe(element, { childList: true, subtree: true, characterData: true });
    paint();
    return () => {
      observer.disconnect();
      CSS.highlights.delete('found');
    };
  }, [root, sought]);
}
