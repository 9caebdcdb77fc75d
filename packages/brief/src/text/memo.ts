/** Remembers the results of a pure function. It starts afresh once it holds `limit` of them. */
export function memoized<Result>(compute: (word: string) => Result, limit: number): (word: string) => Result {
  const results = new Map<string, Result>();
  return (word) => {
    let result = results.get(word);
    if (result === undefined) {
      if (results.size >= limit) results.clear();
      result = compute(word);
      results.set(word, result);
    }
    return result;
  };
}
