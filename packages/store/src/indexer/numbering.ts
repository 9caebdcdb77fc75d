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
  /** Gives a message a new key. Returns the hash to store in place of the old one. */
  reassign(n: number, key: string): number;
  /** The highest number. */
  count(): number;
  /** The hashes of the keys that were added since the last call, to be stored. */
  takeAdded(): Buffer;
}

export const KEY_BYTES = Float64Array.BYTES_PER_ELEMENT;

export const countKeys = (stored: Buffer): number => stored.length / KEY_BYTES;

export function createNumbering(stored: Buffer[]): Numbering {
  const hashes = new Float64Array(new Uint8Array(Buffer.concat(stored)).buffer);
  const numbers = new Map<number, number>();
  const added: number[] = [];
  let count = 0;
  for (const hash of hashes) numbers.set(hash, ++count);

  return {
    find: (key) => numbers.get(hashKey(key)),
    assign(key) {
      const hash = hashKey(key);
      const known = numbers.get(hash);
      if (known) return known;
      added.push(hash);
      numbers.set(hash, ++count);
      return count;
    },
    reassign(n, key) {
      const hash = hashKey(key);
      numbers.set(hash, n);
      return hash;
    },
    count: () => count,
    takeAdded: () => Buffer.from(Float64Array.from(added.splice(0)).buffer),
  };
}
