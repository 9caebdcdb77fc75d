import { parseArgs } from 'node:util';
import { chains } from './chains.ts';
import { cutPoints } from './cut-points.ts';
import { modelProbes } from './model-probes.ts';
import { noise } from './noise.ts';
import { plantedFacts } from './planted-facts.ts';
import { hasLabelledCuts, labelledCuts } from './real/labelled-cuts.ts';
import { hasRealSessions } from './real/sessions.ts';
import { retrieval } from './retrieval/retrieval.ts';

interface Part {
  name: string;
  /** Returns Markdown. */
  run(): string | Promise<string>;
  /** Why it cannot run here. */
  skip?: string | false;
}

const { positionals: wanted, values } = parseArgs({ allowPositionals: true, options: { model: { type: 'boolean' } } });
const withoutRealSessions =
  !hasRealSessions() && 'it needs the recorded sessions, which are not part of this repository';

const PARTS: Part[] = [
  {
    name: 'Real cuts',
    run: labelledCuts,
    skip: !hasLabelledCuts() && 'it needs the labelled cuts, which are not part of this repository',
  },
  { name: 'Real files', run: cutPoints, skip: withoutRealSessions },
  { name: 'Real noise', run: noise, skip: withoutRealSessions },
  { name: 'Planted facts', run: plantedFacts },
  { name: 'Chains', run: chains },
  { name: 'Retrieval', run: retrieval, skip: withoutRealSessions },
  {
    name: 'Answers from a brief',
    run: modelProbes,
    skip: !values.model && 'it calls the model in BATON_MODEL, so it needs --model',
  },
];

for (const { name, run, skip } of PARTS) {
  if (wanted.length > 0 && !wanted.some((word) => name.toLowerCase().includes(word.toLowerCase()))) continue;
  console.log(`## ${name}\n\n${skip ? `Skipped: ${skip}.` : await run()}\n`);
}
