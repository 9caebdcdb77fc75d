import { join } from 'node:path';
import { createAgents } from '@baton/agents';
import { openIndex } from '@baton/store';
import { readConfig } from './config.ts';
import type { AheadOrder } from './facts-ahead.ts';
import { readFactsWhileRead } from './handoffs/facts/facts.ts';
import { hostOf } from './host.ts';
import './system/tune-engine.ts';

const { dataFolder, agent, rowId }: AheadOrder = JSON.parse(process.argv[2] ?? '');
const config = readConfig(import.meta.dirname);
const index = openIndex(dataFolder, join(config.distFolder, 'migrations'));
const reader = createAgents(hostOf(config)).find(({ name }) => name === agent)?.reader;

if (reader) readFactsWhileRead({ config, index }, { rowId }, reader);
index.close();
