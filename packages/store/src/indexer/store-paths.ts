import { posix } from 'node:path';
import type { ToolBody } from '@baton/session';
import { pathsOf } from '../messages/text.ts';
import { type Index, perIndex } from '../open-index.ts';
import { foldPath } from '../sessions/filter.ts';
import type { Finders } from './finders.ts';

const ABSOLUTE_PATH = /^(?:[/~]|[A-Za-z]:)/;

const statements = perIndex(({ sqlite }) => ({
  stored: sqlite.prepare<[number], string>('select paths from touched_files where session = ?').pluck(),
  append: sqlite.prepare<[{ session: number; lines: string }]>(`
    insert into touched_files (session, paths) values (:session, char(10) || :lines)
    on conflict (session) do update set paths = paths || :lines`),
}));

export interface PathsTarget {
  session: number;
  cwd: string | undefined;
  /** The paths that are stored. Empty until the first batch that needs them. */
  paths: Set<string>;
}

function fullPath(path: string, cwd: string | undefined): string {
  if (!cwd || ABSOLUTE_PATH.test(path)) return foldPath(path);
  return posix.join(foldPath(cwd), foldPath(path));
}

/** A file that a call names counts even if the call failed, or the file is not the project's. */
export const touchedPaths = ({ findFiles }: Finders, call: ToolBody): string[] =>
  call.action.type === 'run' ? findFiles(call).map(({ path }) => path) : pathsOf(call.action);

/** Adds to the files that a session touched. */
export function storePaths(index: Index, { session, cwd, paths }: PathsTarget, touched: string[]): void {
  const { stored, append } = statements(index);
  if (paths.size === 0 && touched.length > 0) {
    for (const path of stored.get(session)?.split('\n') ?? []) paths.add(path);
  }
  const added = new Set(touched.map((path) => fullPath(path, cwd)).filter((path) => !paths.has(path)));
  for (const path of added) paths.add(path);
  if (added.size > 0) append.run({ session, lines: `${[...added].join('\n')}\n` });
}
