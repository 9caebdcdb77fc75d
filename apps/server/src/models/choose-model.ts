import { type Agent, findProgram, type HeadlessRequest } from '@baton/agents';
import {
  agentModel,
  apiModel,
  DEFAULT_LIMITS,
  keyIn,
  type Limits,
  type Model,
  PROVIDERS,
  type Provider,
  parseBaseUrl,
} from '@baton/llm';
import { BatonError } from '@baton/session';
import type { Baton } from '../baton.ts';
import { missingAgent, requireInstall } from '../machine/agents.ts';
import { type ModelName, parseModelName } from '../machine/model-name.ts';
import { readSettings } from '../machine/settings.ts';

const MIN_WINDOW_TOKENS = 4000;
const MAX_TIMEOUT_SECONDS = 86_400;
/** The share of a small window that is kept for the reply. */
const OUTPUT_SHARE = 1 / 4;

/** A model as the user named it. It holds no key, so a job can keep it for another process. */
export interface ModelChoice {
  name: string;
  /** Null for an agent, and for an address that is missing or cannot be used. */
  baseUrl: string | null;
  limits: Limits;
  problem: string | null;
}

type AskedLimits = Pick<ModelChoice, 'limits' | 'problem'>;

function readLimits({ env }: Baton['config']): AskedLimits {
  const window = env.BATON_MODEL_CONTEXT_TOKENS?.trim().replace(/k$/i, 'e3');
  const inputTokens = Math.floor(Number(window || DEFAULT_LIMITS.inputTokens));
  const seconds = Number(env.BATON_MODEL_TIMEOUT?.trim().replace(/s$/, '') || DEFAULT_LIMITS.seconds);
  const refuse = (problem: string): AskedLimits => ({ limits: DEFAULT_LIMITS, problem });
  if (!(inputTokens >= MIN_WINDOW_TOKENS && Number.isFinite(inputTokens)))
    return refuse(`BATON_MODEL_CONTEXT_TOKENS takes a number from ${MIN_WINDOW_TOKENS} up, such as 32k.`);
  if (!(seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS))
    return refuse('BATON_MODEL_TIMEOUT takes a number of seconds, such as 600.');
  const outputTokens = Math.min(DEFAULT_LIMITS.outputTokens, Math.floor(inputTokens * OUTPUT_SHARE));
  return { limits: { inputTokens, outputTokens, seconds }, problem: null };
}

export const limitsIn = ({ config }: Baton): Limits => readLimits(config).limits;

export function baseUrlOf({ config, store }: Baton, provider: Provider): string | null {
  const url = config.env[provider.urlVariable]?.trim() || provider.defaultUrl || readSettings(store).modelBaseUrl;
  return (url && parseBaseUrl(url, provider.version)) || null;
}

export function choiceOf(baton: Baton, name: string): ModelChoice {
  const provider = PROVIDERS.find((candidate) => candidate.name === name.split('/')[0]);
  return { name, baseUrl: provider ? baseUrlOf(baton, provider) : null, ...readLimits(baton.config) };
}

export function chooseModel(baton: Baton): ModelChoice | undefined {
  const name = baton.config.env.BATON_MODEL?.trim() || readSettings(baton.store).model;
  return name ? choiceOf(baton, name) : undefined;
}

/** The `model` writer also honours the variable of pi's handoff extension, whose providers only pi may know. */
export function chooseWritingModel(baton: Baton): ModelChoice | undefined {
  const chosen = chooseModel(baton);
  const name = baton.config.env.PI_HANDOFF_MODEL?.trim();
  if (chosen || !name) return chosen;
  const choices = [choiceOf(baton, name), choiceOf(baton, `pi/${name}`)];
  return choices.find((choice) => !problemWith(baton, choice)) ?? choices[0];
}

/** A key goes only to the address that this process has for it, whoever made the choice. */
function keyFor(baton: Baton, provider: Provider, baseUrl: string | null): string | undefined {
  return (baseUrlOf(baton, provider) ?? baseUrl) === baseUrl ? keyIn(baton.config.env, provider) : undefined;
}

export function providerProblem(baton: Baton, provider: Provider, baseUrl: string | null): string | null {
  const { label, urlVariable, keyVariables, defaultUrl } = provider;
  if (!baseUrl) {
    return baton.config.env[urlVariable]
      ? `${urlVariable} must be an http or https address with no password or query in it.`
      : `The server's address is missing. Enter it in Settings, or set ${urlVariable}.`;
  }
  if (!defaultUrl || keyFor(baton, provider, baseUrl)) return null;
  return `${label} needs a key. Set ${keyVariables[0]} where Baton runs.`;
}

export const agentProblem = ({ host }: Baton, agent: Agent): string | null =>
  findProgram(agent, host) ? null : missingAgent(agent).message;

function problemOf(baton: Baton, name: ModelName, { baseUrl, problem }: ModelChoice): string | null {
  switch (name.kind) {
    case 'invalid':
      return name.problem;
    case 'api':
      return problem ?? providerProblem(baton, name.provider, baseUrl);
    case 'agent':
      return problem ?? agentProblem(baton, name.agent);
  }
}

/** Why it cannot be used here, as far as that shows without calling it. */
export const problemWith = (baton: Baton, choice: ModelChoice): string | null =>
  problemOf(baton, parseModelName(baton, choice.name), choice);

export function askingAgent(
  baton: Baton,
  agent: Agent,
  request: Pick<HeadlessRequest, 'model' | 'fork'>,
  limits: Limits,
): Model {
  const { headless, label } = agent;
  if (!headless) throw new BatonError('model_not_ready', `Baton cannot ask ${label}'s model.`);
  return agentModel(
    request.model ? `${label} (${request.model})` : label,
    async (prompt, signal) => headless({ ...request, prompt, signal }, await requireInstall(baton, agent)),
    limits,
  );
}

export function openModel(baton: Baton, choice: ModelChoice | undefined): Model {
  if (!choice) {
    throw new BatonError(
      'no_model',
      'No model is set.',
      'Choose one in Settings, or set BATON_MODEL to provider/id or the name of an agent.',
    );
  }
  const { baseUrl, limits } = choice;
  const name = parseModelName(baton, choice.name);
  const problem = problemOf(baton, name, choice);
  if (!problem && name.kind === 'agent') return askingAgent(baton, name.agent, { model: name.id }, limits);
  if (!problem && name.kind === 'api' && baseUrl)
    return apiModel(
      name.provider,
      name.id,
      { baseURL: baseUrl, apiKey: keyFor(baton, name.provider, baseUrl) },
      limits,
    );
  throw new BatonError('model_not_ready', problem ?? `${choice.name} cannot be used.`);
}
