import type { Agent } from '@baton/agents';
import type { Settings } from '@baton/contract';
import { PROVIDERS, type Provider, parseBaseUrl } from '@baton/llm/providers';
import { BatonError } from '@baton/session';
import type { Baton } from '../baton.ts';

/** An id can become an agent's argument, so it must not look like a flag. */
const MODEL_ID = /^[^\s-]\S{0,199}$/;

export type ModelName =
  | { kind: 'api'; provider: Provider; id: string }
  | { kind: 'agent'; agent: Agent; id: string | undefined }
  | { kind: 'invalid'; problem: string };

/** A problem never quotes the name, which may be a key that was pasted in the wrong place. */
export function parseModelName({ agents }: Pick<Baton, 'agents'>, name: string): ModelName {
  const [first, ...rest] = name.split('/');
  const id = rest.join('/');
  const provider = PROVIDERS.find((candidate) => candidate.name === first);
  const logins = agents.filter((agent) => agent.headless);
  const agent = logins.find((candidate) => candidate.name === first);
  if (provider && MODEL_ID.test(id)) return { kind: 'api', provider, id };
  if (agent && (id === '' || MODEL_ID.test(id))) return { kind: 'agent', agent, id: id || undefined };
  if (provider || agent)
    return { kind: 'invalid', problem: `Name the model as ${first}/id, with no spaces in the id.` };
  const names = (list: { name: string }[]): string => list.map((entry) => entry.name).join(', ');
  const problem = `The model's name must be provider/id (${names(PROVIDERS)}) or an agent (${names(logins)}).`;
  return { kind: 'invalid', problem };
}

export function checkModelSettings(baton: Baton, { model, modelBaseUrl }: Partial<Settings>): void {
  const name = model ? parseModelName(baton, model) : undefined;
  if (name?.kind === 'invalid') throw new BatonError('bad_model', name.problem);
  if (!modelBaseUrl || parseBaseUrl(modelBaseUrl)) return;
  throw new BatonError(
    'bad_address',
    'Give an address such as http://localhost:11434/v1, with no password or query in it.',
    'A key goes in BATON_MODEL_API_KEY.',
  );
}
