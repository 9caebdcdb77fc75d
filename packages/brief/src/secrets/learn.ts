import { printable } from '@baton/session';
import { askedSecrets } from './asked.ts';
import { findSecrets } from './find.ts';
import { STEM } from './names.ts';
import { privateKeys } from './private-keys.ts';
import { matchAt } from './values.ts';
import type { Secret } from './vault.ts';

/**
 * A secret that only its surroundings give away stands near one of these. So does a token that is long enough to be cut
 * in two. A shorter token needs no learning, since its shape gives it away wherever it stands.
 */
const HINTS = [
  STEM,
  /identified|bearer|cookie|login|sig(?:nature)?=|appid=|sqlplus|pdp |securestring|env add|webhooks/gi,
  / -[-abckpuwNPUS]|sudo -|sed -i|@|:(?:[56]43\d|\*):|\d[\w+/=-]{24}/g,
];

/** As far as any pattern looks from its hint. */
const REACH_CHARS = 250;

/** The whole lines around each hint. Every output is searched as it is indexed, and most of it has none. */
function suspectStretches(text: string): string[] {
  const hints: number[] = [];
  for (const hint of HINTS)
    for (let match = matchAt(hint, text, 0); match; match = hint.exec(text)) hints.push(match.index);
  const stretches: { start: number; end: number }[] = [];
  for (const at of hints.sort((a, b) => a - b)) {
    const last = stretches.at(-1);
    if (last && at + REACH_CHARS <= last.end) continue;
    const end = text.indexOf('\n', at + REACH_CHARS) + 1 || text.length;
    if (last && at - REACH_CHARS <= last.end) last.end = end;
    else stretches.push({ start: at > REACH_CHARS ? text.lastIndexOf('\n', at - REACH_CHARS) + 1 : 0, end });
    if (end === text.length) break;
  }
  return stretches.map(({ start, end }) => text.slice(start, end));
}

/**
 * The secrets that a text gives away, and that would not be known if they were repeated bare or in part. `call` is the
 * command that printed it, or the file that it is from.
 */
export function secretsIn(text: string, call = ''): Omit<Secret, 'id'>[] {
  const shown = printable(text);
  // A key runs over many lines, and may have lost the one that names it.
  const stretches = privateKeys(shown).length > 0 ? [shown] : suspectStretches(shown);
  const found = stretches.flatMap((stretch) =>
    findSecrets(stretch).map(({ start, end, label }) => ({ value: stretch.slice(start, end), label })),
  );
  return [...found, ...askedSecrets(shown, call)];
}
