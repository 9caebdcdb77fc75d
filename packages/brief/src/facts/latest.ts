/** A map in order of last use, which forgets its oldest entries beyond a limit. */
export class Latest<Value> extends Map<string, Value> {
  readonly #limit: number;

  constructor(limit: number) {
    super();
    this.#limit = limit;
  }

  override set(key: string, value: Value): this {
    this.delete(key);
    super.set(key, value);
    // Finding the oldest entry walks over the deleted ones, so they are dropped in batches.
    if (this.size >= 2 * this.#limit) for (const old of [...this.keys()].slice(0, this.#limit)) this.delete(old);
    return this;
  }

  list(): Value[] {
    return [...this.values()].slice(-this.#limit);
  }
}

/** Appends to a list of which only the last `limit` entries matter. */
export function pushLatest<Value>(list: Value[], value: Value, limit: number): void {
  list.push(value);
  if (list.length >= 2 * limit) list.splice(0, limit);
}
