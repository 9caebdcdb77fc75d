import { basename } from 'node:path';
import type { Message } from '@baton/session';
import { BUDGETS, METHODS } from './methods.ts';
import { cutsOf } from './real/cuts.ts';
import { realSessions } from './real/sessions.ts';
import { share, table, tokensLabel } from './table.ts';

const TURNS_AHEAD = 5;

const editedIn = (messages: Message[]): string[] =>
  messages.flatMap((message) =>
    message.kind === 'tool' && message.action.type === 'edit' && message.result?.outcome === 'ok'
      ? message.action.changes.map(({ path }) => path)
      : [],
  );

/** The end of a path, with its folder, so that `index.ts` alone names nothing. */
const nameOf = (path: string, cwd: string | undefined): string =>
  path.replace(`${cwd}/`, '').split('/').slice(-2).join('/');

/** Seen means that a call or either side's words had the file's name. What tools printed does not count. */
const wasSeen = (path: string, messages: Message[]): boolean =>
  messages.some(({ text }) => text.includes(basename(path)));

/** Spells out `src/{a.ts, b.ts}`. */
const withFolders = (text: string): string =>
  text.replace(/([^\s`{]*\/)\{([^{}]*)\}/g, (_, folder, names) => folder + names.replaceAll(', ', ` ${folder}`));

export function cutPoints(): string {
  const cuts = realSessions().flatMap(({ cwd, history }) =>
    cutsOf(history).flatMap((cut, index, all) => {
      const before = history.slice(0, cut);
      const files = [...new Set(editedIn(history.slice(cut, all[index + TURNS_AHEAD])))].filter((path) =>
        wasSeen(path, before),
      );
      return files.length > 0 ? [{ source: { cwd, history: before }, files }] : [];
    }),
  );
  const rows = BUDGETS.flatMap((budget) => {
    const texts = METHODS.map(({ write }) => cuts.map(({ source }) => withFolders(write(source, budget))));
    const row = (title: string, name: typeof nameOf): string[] => [
      `${title}, ${tokensLabel(budget)}`,
      ...texts.map((all) =>
        share(
          cuts.flatMap(({ source, files }, index) => files.map((path) => all[index].includes(name(path, source.cwd)))),
        ),
      ),
    ];
    return [row('Files named', (path) => basename(path)), row('Named with their folder', nameOf)];
  });
  return `${cuts.length} cut points.\n\n${table(['', ...METHODS.map(({ name }) => name)], rows)}`;
}
