import { assignedSecrets } from './assignments.ts';
import { placedSecrets } from './places.ts';
import { privateKeys } from './private-keys.ts';
import type { SecretRange } from './range.ts';
import { secretlintSecrets } from './secretlint.ts';
import { shapedSecrets } from './shapes.ts';

export const MASK = '[secret masked]';

/** In order, and without overlaps. */
export function findSecrets(text: string): SecretRange[] {
  const found = [privateKeys, shapedSecrets, secretlintSecrets, placedSecrets, assignedSecrets].flatMap((find) =>
    find(text),
  );
  const merged: SecretRange[] = [];
  for (const range of found.sort((a, b) => a.start - b.start)) {
    const previous = merged.at(-1);
    if (previous && range.start < previous.end) previous.end = Math.max(previous.end, range.end);
    else merged.push(range);
  }
  return merged;
}

export function replaceSecrets(text: string, replacement: (value: string, label: string) => string): string {
  let result = '';
  let copied = 0;
  for (const { start, end, label } of findSecrets(text)) {
    result += text.slice(copied, start) + replacement(text.slice(start, end), label);
    copied = end;
  }
  return result + text.slice(copied);
}

export const maskSecrets = (text: string): string => replaceSecrets(text, () => MASK);
