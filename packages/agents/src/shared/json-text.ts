// Edits to JSON text in which removing undoes inserting, byte for byte. jsonc-parser's own `modify` reformats the
// lines around a change.
import type { Json } from '@baton/session';
import {
  findNodeAtLocation,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
  stripComments,
} from 'jsonc-parser';

/** A key, or -1 for the end of a list. */
export type Segment = string | -1;

const endOf = (node: Node): number => node.offset + node.length;

const splice = (text: string, from: number, to: number, inserted = ''): string =>
  text.slice(0, from) + inserted + text.slice(to);

export function parseDocument(text: string): Node {
  const errors: ParseError[] = [];
  const root = parseTree(text.replace(/^\ufeff/, ' '), errors, { allowTrailingComma: true });
  const [first] = errors;
  if (first) {
    const line = text.slice(0, first.offset).split('\n').length;
    throw new Error(`it is not valid JSON (${printParseErrorCode(first.error)} on line ${line})`);
  }
  if (root?.type !== 'object') throw new Error('it is not a JSON object');
  return root;
}

const indentUnit = (text: string): string => /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';

/** A line break and the indentation of the line that a node starts on. */
function breakAt(text: string, node: Node): string {
  const line = text.slice(text.lastIndexOf('\n', node.offset) + 1, node.offset);
  return (text.includes('\r\n') ? '\r\n' : '\n') + /^[ \t]*/.exec(line)?.[0];
}

const render = (text: string, value: Json, lineBreak: string): string =>
  JSON.stringify(value, null, indentUnit(text)).replaceAll('\n', lineBreak);

export const replaceNode = (text: string, node: Node, value: Json): string =>
  splice(text, node.offset, endOf(node), render(text, value, breakAt(text, node)));

/** Adds a value where there is none yet, with any objects and lists that lead to it. */
export function insertAt(text: string, path: Segment[], value: Json): string {
  const [parentPath, key] = [path.slice(0, -1), path.at(-1) ?? -1];
  const parent = findNodeAtLocation(parseDocument(text), parentPath);
  if (!parent) return insertAt(text, parentPath, key === -1 ? [value] : { [key]: value });
  if (parent.type !== (key === -1 ? 'array' : 'object')) {
    throw new Error(`its "${parentPath.join('.')}" is not ${key === -1 ? 'a list' : 'an object'}`);
  }

  const lineBreak = breakAt(text, parent) + indentUnit(text);
  const member = lineBreak + (key === -1 ? '' : `${JSON.stringify(key)}: `) + render(text, value, lineBreak);
  const last = parent.children?.at(-1);
  if (last) return splice(text, endOf(last), endOf(last), `,${member}`);
  const inside = text.slice(parent.offset + 1, endOf(parent) - 1);
  const at = parent.offset + 1 + inside.trimEnd().length;
  return splice(text, at, at, inside.includes('\n') ? member : member + breakAt(text, parent));
}

/** Removes a value with its key and its comma, and any objects and lists that held nothing else. */
export function removeNode(text: string, node: Node): string {
  const member = node.parent?.type === 'property' ? node.parent : node;
  const { parent } = member;
  if (!parent?.children) return text;
  // The line break after a `//` comment goes too only if another one follows to end the comment.
  const endsLine = /^[ \t,]*\r?\n/.test(text.slice(endOf(member)));
  const before = text.slice(0, member.offset).trimEnd();
  const followsComment = stripComments(before, ' ').endsWith(' ');
  const start = followsComment && !endsLine ? member.offset : before.length;
  const rest = splice(text, start, endOf(member));
  const restEnd = endOf(parent) - (text.length - rest.length);

  if (/^[\s,]*$/.test(rest.slice(parent.offset + 1, restEnd - 1)) && parent.children.length === 1) {
    return parent.parent ? removeNode(text, parent) : splice(rest, parent.offset + 1, restEnd - 1);
  }
  const previous = parent.children[parent.children.indexOf(member) - 1];
  const from = previous ? endOf(previous) : start;
  const comma = stripComments(rest.slice(from, restEnd), ' ').indexOf(',');
  return comma === -1 ? rest : splice(rest, from + comma, from + comma + 1);
}
