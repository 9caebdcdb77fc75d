import { createHash } from 'node:crypto';
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

const FLUSH_CHARS = 1 << 20;
const BASE_TOKENS = 14_000;
const MAX_TOKENS = 250_000;
const CHARS_PER_TOKEN = 4;

const lines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

/** Starts a JSON Lines file with its opening rows, and returns a function that appends the rows of beats. */
export function logWriter(file, { opening, render }) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, lines(opening));
  return (beats) => {
    let text = '';
    for (const beat of beats) {
      text += lines(render(beat));
      if (text.length < FLUSH_CHARS) continue;
      appendFileSync(file, text);
      text = '';
    }
    appendFileSync(file, text);
  };
}

/** Hex strings that look random and depend only on the seed. Those of 8 digits or more never repeat. */
export function hexSequence(seed) {
  const filler = createHash('sha256').update(seed).digest('hex');
  let count = parseInt(filler.slice(-6), 16);
  return (length) => ((Math.imul(++count, 0x9e3779b1) >>> 0).toString(16).padStart(8, '0') + filler).slice(0, length);
}

/** A rough size of the context. `add` returns its text, and `reset` the size that it had. */
export function tokenCounter() {
  let chars = 0;
  const tokens = () => Math.min(BASE_TOKENS + Math.ceil(chars / CHARS_PER_TOKEN), MAX_TOKENS);
  return {
    tokens,
    add(text) {
      chars += text.length;
      return text;
    },
    reset() {
      const before = tokens();
      chars = 0;
      return before;
    },
  };
}
