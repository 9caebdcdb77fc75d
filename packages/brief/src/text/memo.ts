import { LRUCache } from 'lru-cache';

const REMEMBERED_CHARS = 1_000_000;

/** Remembers a pure function's results for the latest texts, since a refit works on much the same ones. */
export function memoized<Result extends {}>(compute: (text: string) => Result): (text: string) => Result {
  const results = new LRUCache<string, Result>({
    maxSize: REMEMBERED_CHARS,
    sizeCalculation: (_, text) => text.length + 1,
    memoMethod: compute,
  });
  return (text) => results.memo(text);
}
