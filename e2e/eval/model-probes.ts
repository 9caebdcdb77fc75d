import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { apiModel, call, DEFAULT_LIMITS, keyIn, type Model, PROVIDERS, parseBaseUrl, probePrompt } from '@baton/llm';
import { BATON } from '../support/world.ts';
import { HELD_OUT } from './planted/held-out.ts';
import type { Probe } from './planted/plant.ts';
import { buildPlanted } from './planted/sessions.ts';
import { share, table } from './table.ts';

const WRITERS = ['rules', 'model', 'self'];
const SESSIONS = 10;
/** Small enough that a part of each session goes to the archive. */
const BUDGET = '2k';

type Env = Record<string, string | undefined>;

interface Trial {
  writer: string;
  /** Missing if the draft fell back to another writer. */
  answers?: { kind: Probe['kind']; right: boolean }[];
}

function modelIn(env: Env): Model {
  const [name, ...id] = (env.BATON_MODEL ?? '').split('/');
  const provider = PROVIDERS.find((candidate) => candidate.name === name);
  const baseURL = provider && parseBaseUrl(env[provider.urlVariable] || provider.defaultUrl || '', provider.version);
  if (!provider || !baseURL) {
    throw new Error(
      "--model needs BATON_MODEL=provider/id with its key or address. An agent's login is not in the scratch home.",
    );
  }
  return apiModel(provider, id.join('/'), { baseURL, apiKey: keyIn(env, provider) }, DEFAULT_LIMITS);
}

const plain = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[`*"\\]/g, '')
    .replace(/\s+/g, ' ');

/** The model gets the brief and its archive, and never the session. */
async function answerProbes(model: Model, folder: string, probes: Probe[]): Promise<Trial['answers']> {
  const archive = readdirSync(folder).filter((name) => name.endsWith('.md') && name !== 'brief.md');
  const pages = ['brief.md', ...archive].map((name) => readFileSync(join(folder, name), 'utf8')).join('\n\n');
  const replies = new Map<string, string>();
  for (const question of new Set(probes.map((probe) => probe.question))) {
    replies.set(question, (await call(model, probePrompt(pages, question), {})).text);
  }
  return probes.map(({ kind, question, mark }) => ({
    kind,
    right: plain(replies.get(question) ?? '').includes(plain(mark)),
  }));
}

function report(trials: Trial[]): string {
  const kinds = [...new Set(trials.flatMap(({ answers = [] }) => answers.map(({ kind }) => kind)))];
  const row = (name: string, judge: (trial: Trial) => boolean[]): string[] => [
    name,
    ...WRITERS.map((writer) => share(trials.filter((trial) => trial.writer === writer).flatMap(judge))),
  ];
  return table(
    ['', ...WRITERS],
    [
      row('Drafts that the writer really wrote', ({ answers }) => [answers !== undefined]),
      ...kinds.map((kind) =>
        row(`Right: ${kind}`, ({ answers = [] }) => answers.filter((it) => it.kind === kind).map(({ right }) => right)),
      ),
      row('Right: all', ({ answers = [] }) => answers.map(({ right }) => right)),
    ],
  );
}

/** Plants sessions in `env.HOME`, has the built Baton draft each with every writer, and asks the model about them. */
export async function probeWriters(env: Env & { HOME: string; BATON_HOME: string }, sessions: number): Promise<string> {
  const model = modelIn(env);
  const trials: Trial[] = [];
  for (let index = 0; index < sessions; index++) {
    const { agent, id, cwd, probes } = buildPlanted(env.HOME, HELD_OUT, index);
    mkdirSync(cwd, { recursive: true });
    for (const writer of WRITERS) {
      const args = [BATON, 'handoff', `${agent}:${id}`, '--print', '--json', '--budget', BUDGET, '--writer', writer];
      const draft = JSON.parse((await promisify(execFile)(process.execPath, args, { cwd, env })).stdout);
      const folder = join(env.BATON_HOME, 'handoffs', draft.id);
      trials.push({ writer, answers: draft.writer === writer ? await answerProbes(model, folder, probes) : undefined });
    }
  }
  return `Answered by ${model.name}:\n\n${report(trials)}`;
}

/** Of the caller's environment, only what finds the agents and reaches a model goes into the scratch home. */
export async function modelProbes(): Promise<string> {
  const wanted = ['PATH', ...PROVIDERS.flatMap(({ keyVariables, urlVariable }) => [...keyVariables, urlVariable])];
  const passed = Object.entries(process.env).filter(
    ([name]) => wanted.includes(name) || name.startsWith('BATON_MODEL'),
  );
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'baton-eval-')));
  try {
    return await probeWriters({ ...Object.fromEntries(passed), HOME: home, BATON_HOME: join(home, 'baton') }, SESSIONS);
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
