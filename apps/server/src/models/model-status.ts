import type { ModelStatus, ModelTest } from '@baton/contract';
import { call, PROVIDERS, type Provider, TEST_PROMPT } from '@baton/llm';
import { BatonError } from '@baton/session';
import type { Baton } from '../baton.ts';
import { parseModelName } from '../machine/model-name.ts';
import {
  agentProblem,
  baseUrlOf,
  chooseModel,
  type ModelChoice,
  openModel,
  problemWith,
  providerProblem,
} from './choose-model.ts';

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

/** It goes by the address, since a variable can point any provider at a proxy. */
export function destinationOf(baton: Baton, { name, baseUrl }: ModelChoice): string | null {
  const parsed = parseModelName(baton, name);
  if (parsed.kind === 'agent') return `${parsed.agent.label}'s model`;
  if (parsed.kind === 'invalid' || !baseUrl) return null;
  const { host, hostname } = new URL(baseUrl);
  if (parsed.provider.defaultUrl && new URL(parsed.provider.defaultUrl).host === host) return parsed.provider.label;
  return LOOPBACK.test(hostname) ? `${host} on this machine` : host;
}

const hintFor = ({ defaultUrl, keyVariables: [key] }: Provider): string =>
  defaultUrl
    ? `Uses the key in \`${key}\`.`
    : `Ollama, or any other Chat Completions server. If it needs a key, set \`${key}\`.`;

export function modelStatus(baton: Baton): ModelStatus {
  const choice = chooseModel(baton);
  const apis = PROVIDERS.map((provider) => {
    const problem = providerProblem(baton, provider, baseUrlOf(baton, provider));
    return { name: provider.name, label: provider.label, ready: !problem, hint: hintFor(provider) };
  });
  const logins = baton.agents
    .filter((agent) => agent.headless)
    .map((agent) => {
      const problem = agentProblem(baton, agent);
      const hint = problem ?? `Uses your ${agent.label} login, and saves no session.`;
      return { name: agent.name, label: agent.label, ready: !problem, hint };
    });
  const isNamed = choice && parseModelName(baton, choice.name).kind !== 'invalid';
  return {
    model: choice ? (isNamed ? choice.name : 'an unknown model') : null,
    fromEnvironment: Boolean(baton.config.env.BATON_MODEL?.trim()),
    destination: choice ? destinationOf(baton, choice) : null,
    problem: choice ? problemWith(baton, choice) : null,
    providers: [...logins, ...apis],
  };
}

/** Sends a fixed sentence, and nothing from any session. */
export async function testModel(baton: Baton, signal: AbortSignal): Promise<ModelTest> {
  try {
    const model = openModel(baton, chooseModel(baton));
    const started = performance.now();
    await call(model, TEST_PROMPT, { signal });
    return { ok: true, message: `${model.name} answered in ${((performance.now() - started) / 1000).toFixed(1)} s.` };
  } catch (error) {
    if (error instanceof BatonError) return { ok: false, message: error.message };
    throw error;
  }
}
