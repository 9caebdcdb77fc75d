import { relative, sep } from 'node:path';
import { asFields, asString, type Reader } from '@baton/session';
import type { Host } from '../agent.ts';
import { findFiles } from '../shared/files.ts';
import { asSource, firstRow, HEADER_CHUNK_BYTES } from '../shared/headers.ts';
import { fileChunks, readRow, type Span } from '../shared/lines.ts';
import { parseLog } from '../shared/parse-log.ts';
import { imagesOf, textOf } from './content.ts';
import { entryFormat } from './entries.ts';
import { agentFolder, idInFileName, sessionRoots } from './folders.ts';
import { windowLookup } from './models.ts';
import { extend, resolve, type Step } from './views.ts';

/** A project's folder, then its files. */
const DEPTH = 2;
const UUID = /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

const isLog = (file: string): boolean => file.endsWith('.jsonl');

function sessionId(file: string): string | undefined {
  const named = idInFileName(file);
  if (named && UUID.test(named)) return named;
  const header = firstRow(fileChunks(file, 0, HEADER_CHUNK_BYTES));
  return header?.type === 'session' ? asString(header.id) : named;
}

export function createReader(host: Host): Reader<Step> {
  const windowOf = windowLookup(agentFolder(host));
  return {
    agent: 'pi',
    roots: (extraFolders) => sessionRoots(host, extraFolders),
    watches(root, path) {
      const depth = relative(root, path).split(sep).length;
      return depth < DEPTH || (depth === DEPTH && isLog(path));
    },
    *locate(root, changedPath, knownId) {
      for (const found of findFiles(changedPath ?? root, DEPTH, isLog)) {
        yield found.kind === 'file'
          ? asSource(found, () => knownId?.(found.file, found.stamp) ?? sessionId(found.file))
          : found;
      }
    },
    parse: ({ file }, cursor) => parseLog(file, cursor, entryFormat(file, windowOf)),
    resolve,
    extend,
    expand({ file }, pointer) {
      const message = readRow(file, pointer as Span)?.message;
      if (!message) return undefined;
      const { content, output } = asFields(message);
      return { text: asString(output) ?? textOf(content), images: imagesOf(content) };
    },
  };
}
