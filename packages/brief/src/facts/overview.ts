import { type Item, WORTH } from '../item.ts';
import { fillSlots } from '../secrets/vault.ts';
import { gist } from '../text/cut.ts';
import { WORDING } from '../wording.ts';
import type { Facts } from './facts.ts';
import { projectFiles, withoutFolder } from './paths.ts';

const MAX_POINTS_OF_A_KIND = 4;
const POINT_CHARS = 300;

export interface Overview {
  points: { kind: 'request' | 'failing' | 'open'; text: string; n: number | null }[];
  changedFiles: { path: string; isNew: boolean }[];
}

/** Where a session stopped, at a glance. */
export function overviewOf(facts: Facts, cwd: string | undefined): Overview {
  const points = (
    kind: Overview['points'][number]['kind'],
    section: Item['section'],
    worth: number,
  ): Overview['points'] =>
    facts.items
      .filter((item) => item.section === section && item.worth >= worth)
      .sort((a, b) => b.worth - a.worth)
      .slice(0, MAX_POINTS_OF_A_KIND)
      .map(({ text, short = text, sources: [source] }) => ({
        kind,
        text: gist(
          fillSlots(withoutFolder(short, cwd))
            .replace(WORDING.laterReplies, '')
            .replace(WORDING.question, 'Unanswered: ')
            .replace(new RegExp(`^(?:${WORDING.now}|\\[ \\] )`), ''),
          POINT_CHARS,
        ),
        n: source && !source.ref ? source.n : null,
      }));
  const changed = projectFiles(facts.files, cwd).filter(({ change }) => change && change !== 'deleted');
  return {
    points: [
      ...points('request', 'request', WORTH.request),
      ...points('failing', 'failed', WORTH.failure),
      ...points('open', 'open', WORTH.open),
    ],
    changedFiles: changed.reverse().map(({ path, change }) => ({ path: fillSlots(path), isNew: change === 'added' })),
  };
}
