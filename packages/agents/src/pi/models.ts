import { join } from 'node:path';
import { asFields, asList, asNumber } from '@baton/session';
import { readJson } from '../shared/files.ts';

/** What pi assumes for a model that `models.json` lists without a window. */
const DEFAULT_WINDOW_TOKENS = 128_000;

export type WindowLookup = (provider: string, model: string) => number | undefined;

const findModel = (provider: unknown, id: string): unknown =>
  asList(asFields(provider).models).find((model) => asFields(model).id === id);

/** Sessions do not record the context window, so it comes from the user's models or the catalogue that pi cached. */
export function windowLookup(agentFolder: string): WindowLookup {
  const known = new Map<string, number | undefined>();

  function lookUp(provider: string, model: string): number | undefined {
    const own = asFields(asFields(readJson(join(agentFolder, 'models.json'))).providers)[provider];
    const custom = findModel(own, model);
    if (custom) return asNumber(asFields(custom).contextWindow) ?? DEFAULT_WINDOW_TOKENS;
    const override = asFields(asFields(own).modelOverrides)[model];
    const cached = findModel(asFields(readJson(join(agentFolder, 'models-store.json')))[provider], model);
    return asNumber(asFields(override).contextWindow) ?? asNumber(asFields(cached).contextWindow);
  }

  return (provider, model) => {
    const name = `${provider}/${model}`;
    if (!known.has(name)) known.set(name, lookUp(provider, model));
    return known.get(name);
  };
}
