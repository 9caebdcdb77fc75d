import type { Agent } from '../agent.ts';
import { rowLogReader } from '../shared/row-log.ts';

export const TEXT_SOURCE = 'text';

/** The one row of a text's file. */
export type KeptText = { text: string; cwd: string; at: number };

/**
 * Text that the user gave Baton to hand off, kept in `folder` and read as a session of one message. It is a source only,
 * so it is not in the registry.
 */
export const createTextSource = (folder: string): Agent => ({
  name: TEXT_SOURCE,
  label: 'Text',
  color: 'gray',
  installCommand: '',
  efforts: [],
  instructionFiles: ['AGENTS.md'],
  attachesPaths: false,
  folderVariables: [],
  sessionVariables: [],
  reader: rowLogReader({
    agent: TEXT_SOURCE,
    roots: () => [folder],
    layouts: ['text-*/{id}.jsonl'],
    timeOf: ({ at }) => (typeof at === 'number' ? at : undefined),
    read: ({ text, cwd }, at) =>
      typeof text === 'string' && typeof cwd === 'string'
        ? { messages: [{ kind: 'user', text, at }], meta: { cwd } }
        : undefined,
  }),
  command() {
    throw new Error('A text cannot be started.');
  },
});
