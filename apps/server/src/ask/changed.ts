import type { Answer, Chain, ChangedFile, Edit } from '@baton/contract';
import { plural } from '@baton/session';
import type { Baton } from '../baton.ts';
import { changesOf } from '../sessions/changes.ts';
import { findSession, titleOf } from '../sessions/find-session.ts';

const MAX_FILES_NAMED = 20;

const tagOf = ({ ref, n }: Edit): string => `[${ref}:m${n}]`;

const fileLine = ({ path, change, edits }: ChangedFile): string =>
  `- \`${path}\` (${change}) ${edits.slice(-1).map(tagOf).join('')}`;

/** The files that each session of some chains changed. Each cites its last edit. */
export async function answerChanged(baton: Baton, chains: Chain[], areOnlyLatest: boolean): Promise<Answer> {
  const parts: string[] = [];
  const citations: Answer['citations'] = [];
  for (const { ref, title } of chains.flatMap(({ lineage }) => lineage)) {
    const { files } = await changesOf(baton, findSession(baton, ref));
    const named = files.slice(0, MAX_FILES_NAMED);
    const heading = `**${title}** changed ${files.length > 0 ? `${plural(files.length, 'file')}:` : 'no file.'}`;
    const rest = files.length > named.length ? [`- For the others: \`baton diff ${ref} --stat\``] : [];
    parts.push([heading, ...named.map(fileLine), ...rest].join('\n'));
    for (const edit of named.flatMap(({ edits }) => edits.slice(-1))) {
      if (citations.some((cited) => cited.ref === edit.ref && cited.n === edit.n)) continue;
      const author = findSession(baton, edit.ref);
      citations.push({ sessionId: author.id, ref: author.ref, title: titleOf(author), n: edit.n, words: [] });
    }
  }
  const opening = areOnlyLatest ? 'In the latest open work:\n\n' : '';
  const answer = parts.length > 0 ? opening + parts.join('\n\n') : 'No work is open. Ask one session instead.';
  return { found: parts.length > 0, answer, citations, model: null, warnings: [] };
}
