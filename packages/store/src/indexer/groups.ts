/** Consecutive entries, in groups that end once they reach either limit. */
export function* groupsOf<T>(
  entries: T[],
  bytesOf: (entry: T) => number,
  limit: { bytes: number; count: number },
): Generator<T[]> {
  let group: T[] = [];
  let bytes = 0;
  for (const entry of entries) {
    group.push(entry);
    bytes += bytesOf(entry);
    if (bytes < limit.bytes && group.length < limit.count) continue;
    yield group;
    [group, bytes] = [[], 0];
  }
  if (group.length > 0) yield group;
}
