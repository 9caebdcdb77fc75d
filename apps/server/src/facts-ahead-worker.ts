import { join } from 'node:path';
import { createAgents } from '@baton/agents';
import { checkpoint, openIndex } from '@baton/store';
import { readConfig } from './config.ts';
import type { AheadOrder } from './facts-ahead.ts';
import { hostOf } from './host.ts';
import { readFactsWhileRead } from './usecases/drafts/facts.ts';
import './system/tune-engine.ts';

const POLL_MS = 10;
/** By then, whoever was reading the session has been killed or has turned to others. */
const PATIENCE_MS = 5000;

const { dataFolder, agent, rowId }: AheadOrder = JSON.parse(process.argv[2] ?? '');
const config = readConfig(import.meta.dirname);
const index = openIndex(dataFolder, join(config.distFolder, 'migrations'));
const reader = createAgents(hostOf(config)).find(({ name }) => name === agent)?.reader;

function wait(idleRounds: number): void {
  if (idleRounds * POLL_MS > PATIENCE_MS) throw new Error('Nothing is reading this session.');
  // The reader would otherwise have to wait for the disk itself.
  if (idleRounds === 1) checkpoint(index);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
}

if (reader) readFactsWhileRead({ config, index }, { rowId }, { reader, wait });
index.close();
