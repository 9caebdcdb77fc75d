import { asFields, type Expanded, type Pointer, type Reader, type Source } from '@baton/session';
import type { Host } from '../agent.ts';
import { imagesOf, splitUserMessage, textOf } from './content.ts';
import { createLocate, detailOf, watches } from './locate.ts';
import { unwrapOutput } from './outputs.ts';
import { parse } from './parse.ts';
import { codexHome, findRollout, homeIn, idsInName, rowAt } from './rollouts.ts';
import type { RowPointer } from './state.ts';
import { eventOutput } from './tool-events.ts';
import { extend, resolve, type Step } from './views.ts';

function expand(source: Source, pointer: Pointer): Expanded | undefined {
  const [offset, base] = pointer as RowPointer;
  const file = base ? findRollout(detailOf(source).home, base) : source.file;
  let row: ReturnType<typeof rowAt>;
  try {
    row = file ? rowAt(file, offset) : undefined;
  } catch {
    return undefined;
  }
  if (!row) return undefined;
  const payload = asFields(row.payload ?? row);
  if (row.type === 'event_msg') return { text: eventOutput(asFields(payload.item ?? payload)), images: [] };
  if (payload.type === 'message') {
    const { typed, injected } = splitUserMessage(payload);
    return { text: typed || injected.join('\n'), images: imagesOf(payload.content) };
  }
  const content = asFields(payload.output).content ?? payload.output;
  return { text: unwrapOutput(textOf(content)).text, images: imagesOf(content) };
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
  expand,
});
