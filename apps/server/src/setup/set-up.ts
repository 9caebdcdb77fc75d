import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import type { ConfigEdit } from '@baton/agents';
import { writeAtomically } from '@baton/agents/files';
import { messageOf, parseJson } from '@baton/session';
import { z } from 'zod';
import { readExactly } from '../system/files.ts';

/** What `--undo` needs in order to put one file back exactly. */
const Original = z.object({
  /** Of the text that setup left. */
  hash: z.string(),
  /** Kept only where taking Baton's part out would not give it back, since a configuration can hold keys. */
  text: z.string().optional(),
  /** The outermost folder that setup had to create. */
  madeFolder: z.string().optional(),
});
type Original = z.infer<typeof Original>;
type Originals = Record<string, Original>;

export interface FileChange {
  file: string;
  purpose: string;
  /** Undefined where there is no such file. */
  before: string | undefined;
  after: string | undefined;
}

export interface SetupResult {
  changes: FileChange[];
  skipped: { file: string; reason: string }[];
}

export interface SetupRequest {
  edits: ConfigEdit[];
  undo: boolean;
  dataFolder: string;
}

const hashOf = (text: string | undefined): string =>
  createHash('sha256')
    .update(text ?? '')
    .digest('hex');

/** Keeps the file's mode and, since dotfiles often live in a repository, any link that leads to it. */
function replaceFile(path: string, text: string): void {
  const existing = fs.statSync(path, { throwIfNoEntry: false });
  const file = existing ? fs.realpathSync(path) : path;
  if (existing) fs.accessSync(file, fs.constants.W_OK);
  writeAtomically(file, text, { mode: existing?.mode });
}

const originalsFile = (dataFolder: string): string => join(dataFolder, 'setup.json');

const readOriginals = (dataFolder: string): Originals =>
  z
    .record(z.string(), Original)
    .catch({})
    .parse(parseJson(readExactly(originalsFile(dataFolder)) ?? '{}'));

const withBaton = (text: string | undefined, edits: ConfigEdit[]): string | undefined =>
  edits.reduce((sofar, edit) => edit.add(sofar), text);

const withoutBaton = (text: string | undefined, edits: ConfigEdit[]): string | undefined =>
  edits.reduceRight((sofar, edit) => (sofar === undefined ? undefined : edit.remove(sofar)), text);

function undone(text: string | undefined, edits: ConfigEdit[], original: Original | undefined): string | undefined {
  const untouchedSinceSetup = text !== undefined && original?.hash === hashOf(text);
  return (untouchedSinceSetup ? original.text : undefined) ?? withoutBaton(text, edits);
}

/** Works out what setup would change. A file that cannot be read or parsed is left out, with the reason. */
export function planSetup({ edits, undo, dataFolder }: SetupRequest): SetupResult {
  const originals = readOriginals(dataFolder);
  const result: SetupResult = { changes: [], skipped: [] };
  for (const file of new Set(edits.map((edit) => edit.file))) {
    const own = edits.filter((edit) => edit.file === file);
    try {
      const before = readExactly(file);
      const after = undo ? undone(before, own, originals[file]) : withBaton(before, own);
      const purpose = [...new Set(own.map((edit) => edit.purpose))].join('; ');
      if (after !== before) result.changes.push({ file, purpose, before, after });
    } catch (error) {
      result.skipped.push({ file, reason: messageOf(error) });
    }
  }
  return result;
}

function originalOf({ file, before, after }: FileChange, edits: ConfigEdit[], earlier: Original | undefined): Original {
  const own = edits.filter((edit) => edit.file === file);
  const text = undone(before, own, earlier);
  const madeFolder = fs.mkdirSync(dirname(file), { recursive: true, mode: 0o700 }) ?? earlier?.madeFolder;
  return { hash: hashOf(after), text: text === withoutBaton(after, own) ? undefined : text, madeFolder };
}

/** Removes the folders above a deleted file, as far as setup made them and they are empty. */
function removeMadeFolders(file: string, made: string[]): void {
  for (let folder = dirname(file); made.some((top) => folder.startsWith(top)); folder = dirname(folder)) {
    if (fs.readdirSync(folder).length > 0) return;
    fs.rmdirSync(folder);
  }
}

/** Makes the changes. It plans them afresh, since an agent may have saved a file while the user was reading. */
export function applySetup(request: SetupRequest): SetupResult {
  const { edits, undo, dataFolder } = request;
  const { changes: planned, skipped } = planSetup(request);
  const originals = readOriginals(dataFolder);
  const madeFolders = Object.values(originals).flatMap(({ madeFolder }) => madeFolder ?? []);
  const saveOriginals = (): void => replaceFile(originalsFile(dataFolder), JSON.stringify(originals, null, 2));
  const changes: FileChange[] = [];

  for (const change of planned) {
    const { file, after } = change;
    try {
      if (!undo) {
        originals[file] = originalOf(change, edits, originals[file]);
        saveOriginals();
      }
      if (after === undefined) {
        fs.rmSync(file);
        removeMadeFolders(file, madeFolders);
      } else replaceFile(file, after);
      if (undo) {
        delete originals[file];
        saveOriginals();
      }
      changes.push(change);
    } catch (error) {
      skipped.push({ file, reason: messageOf(error) });
    }
  }
  return { changes, skipped };
}
