import type { BriefDraft } from '@baton/brief';

type Words = Pick<BriefDraft, 'goal' | 'text'>;

const linesOf = ({ goal, text }: Words): Set<string> => new Set(`${goal}\n${text}`.split('\n'));

/** Whether typing in one place, with nothing deleted, makes `later` of `line`. */
function growsInto(line: string, later: string): boolean {
  let same = 0;
  while (same < line.length && line[same] === later[same]) same++;
  return later.slice(same).endsWith(line.slice(same));
}

/** Whether all that `last` added to `before` is still in `next`, which can then take its place in the history. */
export function keepsAdditions(before: Words, last: Words, next: Words): boolean {
  const [old, added, now] = [linesOf(before), linesOf(last), linesOf(next)];
  const rewritten = [...now].filter((line) => !added.has(line));
  return [...added].every(
    (line) => line === '' || old.has(line) || now.has(line) || rewritten.some((later) => growsInto(line, later)),
  );
}
