import { asFields, asNumber, asString, codeOf, messageOf } from '@baton/session';
import type { Limits, Model, Reply } from './model.ts';
import type { Connection, Provider } from './providers.ts';

/** For errors that pass: a lost connection, a rate limit, an overloaded server. The SDK obeys `Retry-After`. */
const RETRIES = 2;
/** A shorter key is a placeholder for a local server, and may be a plain word. */
const MIN_KEY_CHARS = 8;

const BROKE_OFF = 'the reply broke off. Check the address if that happens again';
const UNFINISHED: Record<string, string> = {
  length: 'the reply was cut off',
  'content-filter': 'the reply was withheld by a content filter',
};

function rootCause(error: unknown): unknown {
  return error instanceof Error && error.cause ? rootCause(error.cause) : error;
}

function reasonFor(thrown: unknown, provider: Provider, { baseURL }: Connection): string {
  const error = asFields(thrown).lastError ?? thrown;
  const { statusCode, url, message } = asFields(error);
  const status = asNumber(statusCode);
  const said = asString(message) ?? messageOf(error);
  const { host } = new URL(baseURL);
  // The server's own words are left out here, because some quote a part of the key.
  if (status === 401 || status === 403)
    return `${host} refused the key (HTTP ${status}). Check ${provider.keyVariables[0]}`;
  if (status === 404) return `${host} has no such model or path (HTTP 404: ${said}). Check the name and the address`;
  if (status === 429) return `${host} is limiting requests (HTTP 429: ${said}). Try again later`;
  if (status && status >= 400) return `${host} answered HTTP ${status}: ${said}`;
  if (status || asFields(error).name === 'AI_InvalidResponseDataError') return BROKE_OFF;
  if (!url) return said;
  const cause = rootCause(error);
  return `could not reach ${host} (${codeOf(cause) ?? messageOf(cause)}). Check the address and the connection`;
}

export function apiModel(provider: Provider, id: string, connection: Connection, limits: Limits): Model {
  const { apiKey = '' } = connection;
  const withoutKey = (text: string): string =>
    apiKey.length >= MIN_KEY_CHARS ? text.replaceAll(apiKey, '[secret masked]') : text;

  const stream: Model['send'] = async (prompt, { signal, onText }) => {
    const [{ streamText }, model] = await Promise.all([import('ai'), provider.load(connection, id)]);
    // The SDK would print its warnings on stdout, which belongs to JSON and to MCP.
    globalThis.AI_SDK_LOG_WARNINGS = false;
    const { fullStream } = streamText({
      model,
      system: prompt.instructions,
      prompt: withoutKey(prompt.text),
      maxOutputTokens: limits.outputTokens,
      maxRetries: RETRIES,
      abortSignal: signal,
      providerOptions: { openai: { store: false } },
      // By default it logs the error with the whole request.
      onError() {},
    });
    let text = '';
    for await (const part of fullStream) {
      if (part.type === 'error') throw part.error;
      if (part.type === 'tool-call' || part.type === 'tool-input-start')
        throw new Error('it called a tool instead of answering');
      if (part.type === 'text-delta') {
        text += part.text;
        onText?.(part.text);
      }
      if (part.type !== 'finish') continue;
      if (part.finishReason !== 'stop') throw new Error(UNFINISHED[part.finishReason] ?? BROKE_OFF);
      const { inputTokens, outputTokens = 0 } = part.totalUsage;
      return { text, usage: inputTokens ? { inputTokens, outputTokens } : undefined } satisfies Reply;
    }
    throw new Error(BROKE_OFF);
  };

  return {
    name: `${provider.name}/${id}`,
    limits,
    send: (prompt, options) =>
      stream(prompt, options).catch((error) => {
        // No `cause`: the SDK's error holds the request.
        throw new Error(withoutKey(reasonFor(error, provider, connection)));
      }),
  };
}
