/** Finds which of many texts share terms with another, without comparing it to each. */
export class TermIndex<Entry extends { terms: Set<string> }> {
  readonly #byTerm = new Map<string, Set<Entry>>();

  /** Add an entry again once it has more terms. */
  add(entry: Entry): void {
    for (const term of entry.terms) this.#byTerm.set(term, (this.#byTerm.get(term) ?? new Set()).add(entry));
  }

  delete(entry: Entry): void {
    for (const term of entry.terms) this.#byTerm.get(term)?.delete(entry);
  }

  /** The entries that have any of these terms, and how many. */
  sharing(terms: Set<string>): Map<Entry, number> {
    const counts = new Map<Entry, number>();
    for (const term of terms) {
      for (const entry of this.#byTerm.get(term) ?? []) counts.set(entry, (counts.get(entry) ?? 0) + 1);
    }
    return counts;
  }
}
