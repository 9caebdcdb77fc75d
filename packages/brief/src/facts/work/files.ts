import { type FileChange, head } from '@baton/session';
import type { TouchedFile } from '../facts.ts';
import { Latest, pushLatest } from '../latest.ts';
import { type Invocation, joinPath } from './shell.ts';

const MAX_CHANGED_FILES = 400;
const MAX_OTHER_FILES = 250;
const MAX_TEXTS = 400;
const MAX_PATH_CHARS = 300;
const MAX_SCANNED_CHARS = 8000;
const MAX_PATHS_PER_MESSAGE = 30;

const EXTENSIONS =
  'astro|bash|c|cc|cfg|cjs|clj|conf|cpp|cs|css|csv|dart|ex|exs|go|gradle|graphql|h|hpp|hs|html|ini|ipynb|java|js|json|jsonc|jsx|kt|less|lua|md|mdx|mjs|ml|mts|nix|php|prisma|proto|py|r|rb|rs|rst|scala|scss|sh|sql|svelte|swift|tf|toml|ts|tsx|txt|vue|xml|yaml|yml|zig';
const PATH_IN_PROSE = new RegExp(
  String.raw`(?<![\w./:~-])(?:[~.]{0,2}/)?(?:(?:[\w.-]{1,80}|\[[\w.]{1,40}\])/){0,12}[\w.-]{1,80}\.(?:${EXTENSIONS})(?![\w(/-]|\.\w)`,
  'g',
);
/** A product's name, an import or the path of a URL. */
const NOT_A_FILE = /^(?:[A-Z]\w*|node|next|vue|three|d3)\.js$|^\.\.\/|^\/[^/]*(?:\/[^/]*)?$/;
const PLAIN_PATH = /^(?!-)[^\s*?$`{}|<>=^\\,:]*(?:[\w\]]\.[A-Za-z]\w{0,9}|(?:Make|Docker|just)file)$/;
const NOT_THE_PROJECT =
  /^\/dev\/|(?:^|\/)(?:node_modules|\.git|site-packages|\.claude\/plans)\/|^(?:\/private)?\/tmp\/[^/]+$/;
const READER = /^(?:cat|head|tail|sed|nl|bat|less|awk|wc|grep|rg|Get-Content)$/;

/** Changed files are kept apart, so that no amount of reading makes them forgotten. */
export interface FileLog {
  changed: Latest<TouchedFile>;
  others: Latest<TouchedFile>;
  prose: { text: string; n: number }[];
  lastChange: number;
  /** The last change that a check could notice. */
  lastEdit: number;
}

export const createFileLog = (): FileLog => ({
  changed: new Latest(MAX_CHANGED_FILES),
  others: new Latest(MAX_OTHER_FILES),
  prose: [],
  lastChange: 0,
  lastEdit: 0,
});

/** No check depends on these. */
export const isProse = (path: string): boolean => /\.(?:md|mdx|txt|rst)$|(?:^|\/)(?:LICENSE|\.gitignore)$/i.test(path);

export function recordFile(log: FileLog, path: string, n: number, how: FileChange['change'] | 'read' | 'named'): void {
  if (path === '' || path.length > MAX_PATH_CHARS || NOT_THE_PROJECT.test(path)) return;
  const file = log.changed.get(path) ?? log.others.get(path) ?? { path, opened: false, n, touches: 0 };
  const isChange = how !== 'read' && how !== 'named';
  if (isChange) {
    // Writing a whole file is reported as adding it, even if it was read a moment before.
    const isNew = file.change === 'added' || (how === 'added' && !file.opened);
    file.wasAdded = isNew || file.wasAdded;
    file.change = how === 'deleted' ? how : isNew ? 'added' : 'modified';
    file.changedAt = n;
    log.others.delete(path);
    log.lastChange = n;
    if (!isProse(path)) log.lastEdit = n;
  }
  file.opened ||= how !== 'named';
  file.n = n;
  file.touches++;
  (file.change ? log.changed : log.others).set(path, file);
}

/** Only the last few texts are searched for paths, so that is left to the end. */
export const recordProse = (log: FileLog, text: string, n: number): void =>
  pushLatest(log.prose, { text, n }, MAX_TEXTS);

function namedFiles({ prose }: FileLog): TouchedFile[] {
  const named = createFileLog();
  for (const { text, n } of prose.slice(-MAX_TEXTS)) {
    const paths = [...new Set(head(text, MAX_SCANNED_CHARS).match(PATH_IN_PROSE))].slice(0, MAX_PATHS_PER_MESSAGE);
    for (const path of paths) if (!NOT_A_FILE.test(path)) recordFile(named, path, n, 'named');
  }
  return named.others.list();
}

/** Plain reads and edits through the shell. */
export function recordShellFiles(log: FileLog, invocations: Invocation[], n: number, worked: boolean): void {
  for (const { words, writes, folder } of invocations) {
    const [program = '', ...rest] = words[0] === 'git' && /^(?:mv|rm)$/.test(words[1] ?? '') ? words.slice(1) : words;
    const record = (paths: string[], how: Parameters<typeof recordFile>[3]): void => {
      for (const path of paths) if (PLAIN_PATH.test(path)) recordFile(log, joinPath(folder, path), n, how);
    };
    const operands = rest.filter((word) => !word.startsWith('-'));
    // The first operand of these is a pattern or a script.
    const files = /^(?:sed|awk|grep|rg|perl)$/.test(program) ? operands.slice(1) : operands;
    if (!worked)
      record(
        files.filter((path) => path.includes('/')),
        'named',
      );
    else if (/^(?:sed|perl)$/.test(program) && rest.some((word) => /^-[a-z0]*i|^--in-place/.test(word)))
      record(files, 'modified');
    else if (READER.test(program)) record(files, 'read');
    else if (program === 'rm') record(files, 'deleted');
    else if (program === 'touch') record(files, 'added');
    else if (program === 'tee') record(files, 'modified');
    else if ((program === 'mv' || program === 'cp') && files.length === 2) {
      record(files.slice(0, 1), program === 'mv' ? 'deleted' : 'read');
      record(files.slice(1), 'added');
    } else
      record(
        files.filter((path) => path.match(PATH_IN_PROSE)),
        'named',
      );
    if (worked)
      record(
        writes.filter((path) => !/\.(?:log|out|pid)$/.test(path)),
        'modified',
      );
  }
}

export const touchedFiles = (log: FileLog): TouchedFile[] =>
  [...log.changed.list(), ...log.others.list(), ...namedFiles(log)].sort((a, b) => a.n - b.n);
