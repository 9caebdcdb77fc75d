import { sep } from 'node:path';
import type { Reader, Source } from '@baton/session';
import { findFiles } from './files.ts';

type Place = { root: string; parent?: string };

/** One pattern for each level of a path. */
const compile = (layout: string): RegExp[] =>
  layout.split('/').map((name) => {
    const pattern = name.replaceAll('.', '\\.').replace('*', '.*');
    return new RegExp(`^${pattern.replace(/\{(\w+)\}/, '(?<$1>[^.]+)')}$`);
  });

const namesBelow = (root: string, path: string): string[] => path.slice(root.length).split(sep).filter(Boolean);

const startsLike = (layout: RegExp[], names: string[]): boolean =>
  names.every((name, level) => layout[level]?.test(name));

/** Finds sessions by their paths alone. `RowLog` says how a layout is written. */
export function sessionFiles(patterns: string[]): Pick<Reader, 'watches' | 'locate'> & {
  placeOf(source: Source): Place;
} {
  const layouts = patterns.map(compile);
  const depth = Math.max(...layouts.map(({ length }) => length));

  function idsIn(root: string, file: string): { id?: string; parent?: string } {
    const names = namesBelow(root, file);
    const layout = layouts.find((each) => each.length === names.length && startsLike(each, names)) ?? [];
    return Object.assign({}, ...layout.map((pattern, level) => pattern.exec(names[level] ?? '')?.groups));
  }

  return {
    watches: (root, path) => layouts.some((layout) => startsLike(layout, namesBelow(root, path))),
    *locate(root, path = root) {
      const isSession = (file: string): boolean => idsIn(root, file).id !== undefined;
      for (const found of findFiles(path, depth - namesBelow(root, path).length, isSession)) {
        if (found.kind === 'unreadable') yield found;
        else {
          const { kind: _, ...file } = found;
          const { id = '', parent } = idsIn(root, found.file);
          yield { kind: 'source', source: { id, ...file, detail: { root, parent } satisfies Place } };
        }
      }
    },
    placeOf: ({ detail }) => detail as Place,
  };
}
