import type { LanguageModel } from 'ai';

export interface Connection {
  baseURL: string;
  apiKey: string | undefined;
}

export interface Provider {
  name: string;
  label: string;
  /** The first one that is set holds the key. */
  keyVariables: [string, ...string[]];
  urlVariable: string;
  /** A provider with an address of its own also needs a key. */
  defaultUrl?: string;
  /** The agents read the same variable and add this part of the path themselves, so it may be missing. */
  version?: string;
  /** Each SDK is loaded only when it is used. */
  load(connection: Connection, id: string): Promise<LanguageModel>;
}

export const PROVIDERS: Provider[] = [
  {
    name: 'anthropic',
    label: 'Anthropic',
    keyVariables: ['ANTHROPIC_API_KEY'],
    urlVariable: 'ANTHROPIC_BASE_URL',
    defaultUrl: 'https://api.anthropic.com',
    version: '/v1',
    load: async (connection, id) => (await import('@ai-sdk/anthropic')).createAnthropic(connection)(id),
  },
  {
    name: 'openai',
    label: 'OpenAI',
    keyVariables: ['OPENAI_API_KEY'],
    urlVariable: 'OPENAI_BASE_URL',
    defaultUrl: 'https://api.openai.com/v1',
    load: async (connection, id) => (await import('@ai-sdk/openai')).createOpenAI(connection)(id),
  },
  {
    name: 'google',
    label: 'Google',
    keyVariables: ['GEMINI_API_KEY', 'GOOGLE_GENERATIVE_AI_API_KEY', 'GOOGLE_API_KEY'],
    urlVariable: 'GOOGLE_GEMINI_BASE_URL',
    defaultUrl: 'https://generativelanguage.googleapis.com',
    version: '/v1beta',
    load: async (connection, id) => (await import('@ai-sdk/google')).createGoogleGenerativeAI(connection)(id),
  },
  {
    name: 'compatible',
    label: 'Compatible server',
    keyVariables: ['BATON_MODEL_API_KEY'],
    urlVariable: 'BATON_MODEL_BASE_URL',
    async load(connection, id) {
      const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
      return createOpenAICompatible({ ...connection, name: 'compatible', includeUsage: true })(id);
    },
  },
];

type Env = Record<string, string | undefined>;

export const keyIn = (env: Env, { keyVariables }: Provider): string | undefined =>
  keyVariables.map((name) => env[name]?.trim()).find(Boolean);

/** Undefined unless it is an HTTP address with no place for a key in it: an address is stored and shown. */
export function parseBaseUrl(text: string, version = ''): string | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) return undefined;
  const base = url.origin + url.pathname.replace(/\/+$/, '');
  return base.endsWith(version) ? base : base + version;
}
