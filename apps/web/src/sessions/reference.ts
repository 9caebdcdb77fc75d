/** Six characters at least, since a shorter word such as "add" is also the start of some id. */
const REFERENCE = /^[[`"']*(?:baton:)?((?:[a-z]+:)?[\w-]{6,})(?::m([1-9]\d*))?[\]`"'.,]*$/;

/** Reads `baton:k3x9qa`, `codex:019a2b`, an agent's own id or a source tag such as `[k3x9qa:m12]`. */
export function parseReference(text: string): { name: string; n: number | undefined } | undefined {
  const [, name, n] = REFERENCE.exec(text.trim()) ?? [];
  return name ? { name, n: n ? Number(n) : undefined } : undefined;
}
