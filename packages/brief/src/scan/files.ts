import type { FileChange, ToolBody } from '@baton/session';
import { type Mark, remember } from './marks.ts';
import { readCommand } from './purpose.ts';
import { hasFailed, tookEffect } from './runs.ts';
import { type Invocation, joinPath } from './shell.ts';

const MAX_CHANGED_FILES = 400;
const MAX_READ_FILES = 100;
const MAX_PATH_CHARS = 300;

const PLAIN_PATH = /^(?!-)[^\s*?$`{}|<>=^\\,:]*(?:[\w\]]\.[A-Za-z]\w{0,9}|(?:Make|Docker|just)file)$/;
const NOT_THE_PROJECT =
  /^\/dev\/|(?:^|\/)(?:node_modules|\.git|site-packages|\.claude\/plans)\/|^(?:\/private)?\/tmp\/[^/]+$/;
const READER = /^(?:cat|head|tail|sed|nl|bat|less|awk|wc|grep|rg|Get-Content)$/;

export type Touch = FileChange['change'] | 'read';

const TOUCHES = new Map<string, Touch>([
  ['rm', 'deleted'],
  ['touch', 'added'],
  ['tee', 'modified'],
]);

export interface TouchedFile extends Mark {
  /** As the agent gave it, so one file may be here under two spellings. */
  path: string;
  touch: Touch;
  /** The session created it, whatever it did with it later. */
  isNew: boolean;
}

/** Changed files are kept apart, so that no amount of reading makes them forgotten. */
export interface FileLog {
  changed: Map<string, TouchedFile>;
  read: Map<string, TouchedFile>;
  /** The positions of the last change, and of the last that a check could notice. */
  lastChange: number;
  lastEdit: number;
}

export const newFileLog = (): FileLog => ({ changed: new Map(), read: new Map(), lastChange: 0, lastEdit: 0 });

/** No check depends on these. */
export const isProse = (path: string): boolean => /\.(?:md|mdx|txt|rst)$|(?:^|\/)(?:LICENSE|\.gitignore)$/i.test(path);

export function recordFile(log: FileLog, path: string, mark: Mark, touch: Touch): void {
  if (touch === 'read') {
    remember(log.read, path, { ...mark, path, touch, isNew: false }, MAX_READ_FILES);
    return;
  }
  // Writing a whole file is reported as adding it, even if it was read a moment before.
  const isNew = log.changed.get(path)?.isNew ?? (touch === 'added' && !log.read.has(path));
  remember(log.changed, path, { ...mark, path, touch, isNew }, MAX_CHANGED_FILES);
  log.lastChange = mark.position;
  if (!isProse(path)) log.lastEdit = mark.position;
}

function touchesOf({ words, writes }: Invocation): [paths: string[], Touch][] {
  const [program = '', ...rest] = words[0] === 'git' && /^(?:mv|rm)$/.test(words[1] ?? '') ? words.slice(1) : words;
  const operands = rest.filter((word) => !word.startsWith('-'));
  // The first operand of these is a pattern or a script.
  const files = /^(?:sed|awk|grep|rg|perl)$/.test(program) ? operands.slice(1) : operands;
  const editsInPlace = /^(?:sed|perl)$/.test(program) && rest.some((word) => /^-[a-z0]*i|^--in-place/.test(word));
  const written: [string[], Touch] = [writes.filter((path) => !/\.(?:log|out|pid)$/.test(path)), 'modified'];
  if ((program === 'mv' || program === 'cp') && files.length === 2)
    return [
      [files.slice(0, 1), program === 'mv' ? 'deleted' : 'read'],
      [files.slice(1), 'added'],
    ];
  const touch = editsInPlace ? 'modified' : READER.test(program) ? 'read' : TOUCHES.get(program);
  return touch ? [[files, touch], written] : [written];
}

/** The project's files that a call read or changed, through a tool or plainly through the shell. */
export function filesTouchedBy(call: ToolBody): { path: string; touch: Touch }[] {
  const { action, result } = call;
  const command = action.type === 'run' ? readCommand(action.command) : undefined;
  const isFailure = command !== undefined && hasFailed(call, command.steps);
  if (!tookEffect(result) && !isFailure) return [];
  // What came before the check that failed has run.
  const shell = (command?.invocations ?? [])
    .slice(0, isFailure ? command.beforeCheck : undefined)
    .flatMap((invocation) =>
      touchesOf(invocation).flatMap(([paths, touch]) =>
        paths
          .filter((path) => PLAIN_PATH.test(path))
          .map((path) => ({ path: joinPath(invocation.folder, path), touch })),
      ),
    );
  const read = action.type === 'read' ? action.paths.map((path) => ({ path, touch: 'read' as const })) : [];
  const edited = action.type === 'edit' ? action.changes.map(({ path, change }) => ({ path, touch: change })) : [];
  return [...shell, ...read, ...edited].filter(
    ({ path }) => path !== '' && path.length <= MAX_PATH_CHARS && !NOT_THE_PROJECT.test(path),
  );
}
