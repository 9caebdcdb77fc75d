import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { asFields, type Expanded, type Fields, type Reader } from '@baton/session';
import type { Host } from '../agent.ts';
import { imagesOf, splitUserMessage, textOf } from './content.ts';
import { createLocate, detailOf, watches } from './locate.ts';
import { unwrapOutput } from './outputs.ts';
import { parse } from './parse.ts';
import { codexHome, createRowFinder, findRollout, homeIn, idsInName } from './rollouts.ts';
import type { RowPointer } from './state.ts';
import { eventOutput } from './tool-events.ts';
import { extend, resolve, type Step } from './views.ts';

function contentOf(row: Fields): Expanded {
  const payload = asFields(row.payload ?? row);
  if (row.type === 'event_msg') return { text: eventOutput(asFields(payload.item ?? payload)), images: [] };
  if (payload.type === 'message') {
    const { typed, injected } = splitUserMessage(payload);
    return { text: typed || injected.join('\n'), images: imagesOf(payload.content) };
  }
  const content = asFields(payload.output).content ?? payload.output;
  return { text: unwrapOutput(textOf(content)).text, images: imagesOf(content) };
}

function createExpand(): Reader['expand'] {
  const rowAt = createRowFinder();
  const rollouts = new Map<string, string | undefined>();
  /** Finding a rollout walks them all, so its place is kept until Codex archives or compresses it. */
  function fileOf(home: string, id: string): string | undefined {
    const key = join(home, id);
    if (!existsSync(rollouts.get(key) ?? '')) rollouts.set(key, findRollout(home, id));
    return rollouts.get(key);
  }
  return (source, pointer) => {
    const [offset, base] = pointer as RowPointer;
    const file = base ? fileOf(detailOf(source).home, base) : source.file;
    try {
      const row = file && rowAt(file, offset);
      return row ? contentOf(row) : undefined;
    } catch {
      return undefined;
    }
  };
}

/** A root is a whole Codex folder, since titles and earlier rollouts lie outside a thread's own folder. */
export const createReader = (host: Host): Reader<Step> => ({
  agent: 'codex',
  roots: (extraFolders) => [...new Set([codexHome(host), ...extraFolders.map(homeIn)])],
  watches,
  locate: createLocate(),
  parse,
  resolve,
  extend: (_tail, steps) => extend(steps),
  wasRewound({ file }) {
    const ids = idsInName(file);
    return ids?.rollout !== ids?.thread;
  },
  expand: createExpand(),
});
