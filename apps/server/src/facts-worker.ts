import { join } from 'node:path';
import { openIndex } from '@baton/store';
import { readConfig } from './config.ts';
import type { FactsOrder } from './facts-helper.ts';
import { readFacts } from './handoffs/facts/facts.ts';

const { dataFolder, request }: FactsOrder = JSON.parse(process.argv[2] ?? '');
const config = readConfig(import.meta.dirname);
const index = openIndex(dataFolder, join(config.distFolder, 'migrations'));
const facts = readFacts({ config, index }, request);
index.close();
process.stdout.write(JSON.stringify(facts));
