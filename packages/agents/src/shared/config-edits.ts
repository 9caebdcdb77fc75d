import { isDeepStrictEqual } from 'node:util';
import type { Json } from '@baton/session';
import { findNodeAtLocation, getNodeValue, type Node } from 'jsonc-parser';
import type { ConfigEdit } from '../agent.ts';
import { insertAt, parseDocument, removeNode, replaceNode } from './json-text.ts';

type Place = Pick<ConfigEdit, 'file' | 'purpose'>;

/** Marks a file as Baton's to overwrite and delete. Put it in a comment. */
export const OWN_FILE_MARK = 'Added by `baton setup`; `baton setup --undo` removes it.';

const orEmpty = (text: string | undefined): string => (text?.trim() ? text : '{}\n');

const plainValue = (node: Node): unknown => JSON.parse(JSON.stringify(getNodeValue(node)));

/** A file with nothing left in it is one that Baton made. */
function without(text: string, node: Node | undefined): string | undefined {
  if (!node) return text;
  const rest = removeNode(text, node);
  return rest.trim() === '{}' ? undefined : rest;
}

/** One key of a JSON or JSONC file. */
export function jsonKeyEdit({ path, value, ...place }: Place & { path: string[]; value: Json }): ConfigEdit {
  const find = (text: string): Node | undefined => findNodeAtLocation(parseDocument(text), path);
  return {
    ...place,
    add(existing) {
      const text = orEmpty(existing);
      const node = find(text);
      if (!node) return insertAt(text, path, value);
      return isDeepStrictEqual(plainValue(node), value) ? text : replaceNode(text, node, value);
    },
    remove: (text) => without(text, find(orEmpty(text))),
  };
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
  const find = (text: string): Node | undefined =>
    findNodeAtLocation(parseDocument(text), path)?.children?.find(
      (node) => node.type !== 'property' && isOurs(plainValue(node)),
    );
  return {
    ...place,
    add(existing) {
      const text = orEmpty(existing);
      const node = find(text);
      if (!node) return insertAt(text, [...path, -1], entry);
      return isDeepStrictEqual(plainValue(node), entry) ? text : replaceNode(text, node, entry);
    },
    remove: (text) => without(text, find(orEmpty(text))),
  };
}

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
