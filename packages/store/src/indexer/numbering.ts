/** Up to this many look-ups scan the stored hashes. An append makes only a few, and should not pay for a map. */
const MAX_SCANS = 64;

/** 53 bits, so that a number holds it. Stored, so it must never change. */
export function hashKey(key: string): number {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let at = 0; at < key.length; at++) {
    const code = key.charCodeAt(at);
    low = Math.imul(low ^ code, 0x01000193);
    low ^= low >>> 15;
    high = Math.imul(high ^ code, 0x5bd1e995);
    high ^= high >>> 13;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/**
 * Gives each of a session's keys its number. The keys are stored as arrays of hashes, since an index of them would
 * be written in random order and cost more than the messages do.
 */
export interface Numbering {
  find(key: string): number | undefined;
  /** The key's number, which is the next one if it has none yet. */
  assign(key: string): number;
  /** The hashes of the keys that were added since the last call, to be stored. */
  takeAdded(): Buffer;
}

export const countKeys = (stored: Buffer): number => stored.length / Float64Array.BYTES_PER_ELEMENT;

export function createNumbering(stored: Buffer[]): Numbering {
  const earlier = new Float64Array(new Uint8Array(Buffer.concat(stored)).buffer);
  const recent = new Map<string, number>();
  let earlierByHash: Map<number, number> | undefined;
  let scans = 0;
  let added: number[] = [];

  function findEarlier(key: string): number | undefined {
    if (earlier.length === 0) return undefined;
    if (++scans <= MAX_SCANS) return earlier.lastIndexOf(hashKey(key)) + 1 || undefined;
    earlierByHash ??= new Map(Array.from(earlier, (hash, position) => [hash, position + 1]));
    return earlierByHash.get(hashKey(key));
  }

  const find = (key: string): number | undefined => recent.get(key) ?? findEarlier(key);

  function add(key: string): number {
    const n = earlier.length + recent.size + 1;
    recent.set(key, n);
    added.push(hashKey(key));
    return n;
  }

  return {
    find,
    assign: (key) => find(key) ?? add(key),
    takeAdded() {
      const hashes = Buffer.from(Float64Array.from(added).buffer);
      added = [];
      return hashes;
    },
  };
}
