export interface Random {
  /** From 0 up to, but not including, `bound`. */
  below(bound: number): number;
  chance(share: number): boolean;
  pick<T>(choices: T[]): T;
  /** Long-tailed around a mean, as the sizes of messages and sessions are. */
  size(mean: number): number;
  /** An index into a list of this length, where the nth is n times rarer than the first (Zipf's law). */
  rank(length: number): number;
}

const SPREAD = 1.1;

export function seededRandom(seed: number): Random {
  let state = seed >>> 0;
  function next(): number {
    state = (state + 0x9e3779b9) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  }
  const below = (bound: number): number => Math.floor(next() * bound);
  const normal = (): number => Math.sqrt(-2 * Math.log(1 - next())) * Math.cos(2 * Math.PI * next());
  return {
    below,
    chance: (share) => next() < share,
    pick: (choices) => choices[below(choices.length)],
    size: (mean) => Math.ceil(mean * Math.exp(SPREAD * normal() - SPREAD ** 2 / 2)),
    rank: (length) => Math.floor((length + 1) ** next()) - 1,
  };
}
