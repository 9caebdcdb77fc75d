import { dirname, join } from 'node:path';
import { asFields, asList, asNumber, asString, type Fields, isFields } from '@baton/session';
import { parse } from 'jsonc-parser';
import type { Env, Host } from '../agent.ts';
import { readJson, readText } from '../shared/files.ts';
import { cacheFolder, configFolder, stateFolder } from './folders.ts';

export const CONFIG_NAMES = ['opencode.jsonc', 'opencode.json'];

export interface ModelName {
  providerID: string;
  modelID: string;
}

const parseConfig = (text: string | undefined): Fields => asFields(parse(text?.trim() ?? ''));

const foldersUp = (folder: string): string[] =>
  folder === dirname(folder) ? [folder] : [folder, ...foldersUp(dirname(folder))];

/** The configurations that apply in a folder, the strongest first. */
function configsOf(host: Host, cwd?: string): Fields[] {
  const inFolder = (folder: string): string[] => CONFIG_NAMES.map((name) => join(folder, name));
  const files = [
    ...(cwd ? foldersUp(cwd) : []).flatMap((folder) => [join(folder, '.opencode'), folder]).flatMap(inFolder),
    ...(host.env.OPENCODE_CONFIG ? [host.env.OPENCODE_CONFIG] : []),
    ...inFolder(configFolder(host)),
  ];
  return [host.env.OPENCODE_CONFIG_CONTENT, ...files.map(readText)].map(parseConfig);
}

/** The model that a new session would start with: the chosen one, the configured one, or the one used last. */
export function startingModel(host: Host, cwd: string, chosen: string | undefined): ModelName | undefined {
  const configured = configsOf(host, cwd).flatMap(({ model }) => asString(model) ?? []);
  const [providerID, ...rest] = (chosen || configured[0])?.split('/') ?? [];
  if (providerID && rest.length > 0) return { providerID, modelID: rest.join('/') };
  const [recent] = asList(asFields(readJson(join(stateFolder(host), 'model.json'))).recent);
  return modelIn(asFields(recent));
}

export function modelIn({ providerID, modelID }: Fields): ModelName | undefined {
  return typeof providerID === 'string' && typeof modelID === 'string' ? { providerID, modelID } : undefined;
}

export type WindowOf = (model: ModelName) => number | undefined;

/** Sessions do not record their context window. It is in the user's own providers, or in OpenCode's catalogue. */
export function contextWindows(host: Host): WindowOf {
  const known = new Map<string, number | undefined>();
  return ({ providerID, modelID }) => {
    const name = `${providerID}/${modelID}`;
    if (!known.has(name)) {
      const lists = [
        ...configsOf(host).map(({ provider }) => provider),
        readJson(join(cacheFolder(host), 'models.json')),
      ];
      const models = lists.map((providers) => asFields(asFields(asFields(providers)[providerID]).models)[modelID]);
      known.set(name, models.map((model) => asNumber(asFields(asFields(model).limit).context)).find(Boolean));
    }
    return known.get(name);
  };
}

function merge(base: unknown, extra: Fields): Fields {
  const merged = { ...asFields(base) };
  for (const [key, value] of Object.entries(extra)) {
    if (key === 'plugin') merged[key] = [...asList(merged[key]), ...asList(value)];
    else merged[key] = isFields(value) ? merge(merged[key], value) : value;
  }
  return merged;
}

/** Settings for one run, on top of any that the user passes the same way. */
export const configForRun = (env: Env, config: Fields): Record<string, string> => ({
  OPENCODE_CONFIG_CONTENT: JSON.stringify(merge(parseConfig(env.OPENCODE_CONFIG_CONTENT), config)),
});
