import { isDeepStrictEqual } from 'node:util';
import type { Json } from '@baton/session';
import { findNodeAtLocation, getNodeValue, type Node } from 'jsonc-parser';
import type { ConfigEdit } from '../agent.ts';
import { insertAt, parseDocument, removeNode, replaceNode, type Segment } from './json-text.ts';

type Place = Pick<ConfigEdit, 'file' | 'purpose'>;

/** Marks a file as Baton's to overwrite and delete. Put it in a comment. */
export const OWN_FILE_MARK = 'Added by `baton setup`; `baton setup --undo` removes it.';

const orEmpty = (text: string | undefined): string => (text?.trim() ? text : '{}\n');

const plainValue = (node: Node): unknown => JSON.parse(JSON.stringify(getNodeValue(node)));

interface Slot {
  value: Json;
  find(document: Node): Node | undefined;
  /** Where the value goes if `find` finds nothing. */
  newPath: Segment[];
}

function jsonEdit(place: Place, { value, find, newPath }: Slot): ConfigEdit {
  return {
    ...place,
    add(existing) {
      const text = orEmpty(existing);
      const node = find(parseDocument(text));
      if (!node) return insertAt(text, newPath, value);
      return isDeepStrictEqual(plainValue(node), value) ? text : replaceNode(text, node, value);
    },
    remove(text) {
      const node = find(parseDocument(orEmpty(text)));
      if (!node) return text;
      const rest = removeNode(text, node);
      // A file with nothing left in it is one that Baton made.
      return rest.trim() === '{}' ? undefined : rest;
    },
  };
}

/** One key of a JSON or JSONC file. */
export function jsonKeyEdit({ path, value, ...place }: Place & { path: string[]; value: Json }): ConfigEdit {
  return jsonEdit(place, { value, find: (document) => findNodeAtLocation(document, path), newPath: path });
}

interface ListEntry {
  /** The path of the list. */
  path: string[];
  entry: Json;
  /** Must also know the entry that a Baton installed elsewhere wrote. */
  isOurs(entry: unknown): boolean;
}

/** One entry of a list in a JSON or JSONC file. */
export function jsonListEdit({ path, entry, isOurs, ...place }: Place & ListEntry): ConfigEdit {
  const find = (document: Node): Node | undefined =>
    findNodeAtLocation(document, path)?.children?.find((node) => node.type !== 'property' && isOurs(plainValue(node)));
  return jsonEdit(place, { value: entry, find, newPath: [...path, -1] });
}

/** The Markdown of a command or a skill, marked as Baton's. `fields` are lines of YAML. */
export const withFrontMatter = (fields: string[], body: string): string =>
  ['---', `# ${OWN_FILE_MARK}`, ...fields, '---', body, ''].join('\n');

/** A whole file, whose `content` holds `OWN_FILE_MARK`. A user's file of that name is never touched. */
export function ownFileEdit({ content, ...place }: Place & { content: string }): ConfigEdit {
  return {
    ...place,
    add(text) {
      if (text === undefined || text.includes(OWN_FILE_MARK)) return content;
      throw new Error('it is a file of your own; rename it to make room for Baton’s');
    },
    remove: (text) => (text.includes(OWN_FILE_MARK) ? undefined : text),
  };
}
