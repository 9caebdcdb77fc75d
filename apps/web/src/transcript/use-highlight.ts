import { type RefObject, useEffect } from 'react';

const MAX_HIGHLIGHTS = 1000;

function rangesOf(root: Element, pattern: RegExp): Range[] {
  const ranges: Range[] = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    for (const { 0: word, index } of node.textContent?.matchAll(pattern) ?? []) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (ranges.push(range) === MAX_HIGHLIGHTS) return ranges;
    }
  }
  return ranges;
}

/** Marks the words wherever they are drawn inside `root`, as `::highlight(found)`, without touching the DOM. */
export function useHighlight(root: RefObject<Element | null>, words: string): void {
  useEffect(() => {
    const element = root.current;
    const terms = words.match(/[\p{L}\p{N}_]+/gu);
    if (!element || !terms || !CSS.highlights) return;
    const pattern = new RegExp(terms.join('|'), 'giu');
    const paint = (): void => void CSS.highlights.set('found', new Highlight(...rangesOf(element, pattern)));
    const observer = new MutationObserver(paint);
    observer.observe(element, { childList: true, subtree: true, characterData: true });
    paint();
    return () => {
      observer.disconnect();
      CSS.highlights.delete('found');
    };
  }, [root, words]);
}
