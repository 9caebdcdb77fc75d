/** Up to this many look-ups scan the stored hashes. An append makes only a few, and should not pay for a table. */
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

/** Where a hash is in a table of message numbers, or else the free slot where it belongs. */
function slotOf(table: Uint32Array, hashes: number[], hash: number): number {
  const mask = table.length - 1;
  let slot = hash & mask;
  for (let n = table[slot]; n && hashes[n - 1] !== hash; n = table[slot]) slot = (slot + 1) & mask;
  return slot;
}

/** A `Map` of 100,000 keys spends its time waiting for memory. This is small enough to stay in the processor's cache. */
function tableOf(hashes: number[]): Uint32Array {
  const table = new Uint32Array(2 ** Math.ceil(Math.log2(4 * (hashes.length + 1))));
  for (const [position, hash] of hashes.entries()) table[slotOf(table, hashes, hash)] = position + 1;
  return table;
}

export function createNumbering(stored: Buffer[]): Numbering {
  const hashes = Array.from(new Float64Array(new Uint8Array(Buffer.concat(stored)).buffer));
  let storedCount = hashes.length;
  let table: Uint32Array | undefined;
  let scans = 0;

  function numberOf(hash: number): number | undefined {
    if (++scans <= MAX_SCANS) return hashes.lastIndexOf(hash) + 1 || undefined;
    table ??= tableOf(hashes);
    return table[slotOf(table, hashes, hash)] || undefined;
  }

  function add(hash: number): number {
    const n = hashes.push(hash);
    if (table && 2 * n < table.length) table[slotOf(table, hashes, hash)] = n;
    else table = undefined;
    return n;
  }

  return {
    find: (key) => numberOf(hashKey(key)),
    assign(key) {
      const hash = hashKey(key);
      return numberOf(hash) ?? add(hash);
    },
    takeAdded() {
      const added = Float64Array.from(hashes.slice(storedCount));
      storedCount = hashes.length;
      return Buffer.from(added.buffer);
    },
  };
}
