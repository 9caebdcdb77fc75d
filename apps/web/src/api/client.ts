import { type ApiError as ErrorBody, SOCKET_PROTOCOL } from '@baton/contract';
import { storedToken } from './token.ts';

export class ApiError extends Error {
  readonly code: string;
  /** The HTTP status, or 0 when there is none. */
  readonly status: number;

  constructor(code: string, message: string, status = 0) {
    super(message);
    this.code = code;
    this.status = status;
  }
}

export const hasCode = (error: unknown, code: string): error is ApiError =>
  error instanceof ApiError && error.code === code;

/** The session was forgotten, or never known. */
export const isUnknownSession = (error: unknown): boolean => hasCode(error, 'session_not_found');

export const offlineError = (): ApiError =>
  new ApiError('offline', 'Baton is not answering. Run `baton` in a terminal to start it again.');

export type Query = Record<string, string | number | boolean | undefined>;

interface RequestOptions {
  query?: Query;
  body?: unknown;
  signal?: AbortSignal;
}

function urlOf(path: string, query: Query = {}): URL {
  const url = new URL(`/api${path}`, location.origin);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  return url;
}

async function errorOf(response: Response): Promise<ApiError> {
  const body: Partial<ErrorBody> = await response.json().catch(() => ({}));
  const message = body.error?.message ?? `Baton answered with status ${response.status}. Try again.`;
  return new ApiError(body.error?.code ?? 'unknown', message, response.status);
}

/** Resolves to a successful response, and throws an `ApiError` for anything else. */
export async function send(method: string, path: string, { query, body, signal }: RequestOptions): Promise<Response> {
  const response = await fetch(urlOf(path, query), {
    method,
    signal,
    headers: {
      authorization: `Bearer ${encodeURIComponent(storedToken())}`,
      ...(body !== undefined && { 'content-type': 'application/json' }),
    },
    body: JSON.stringify(body),
  }).catch((error: unknown) => {
    throw signal?.aborted ? error : offlineError();
  });
  if (!response.ok) throw await errorOf(response);
  return response;
}

const json = async <T>(method: string, path: string, options: RequestOptions): Promise<T> =>
  (await send(method, path, options)).json();

export const api = {
  get: <T>(path: string, options: Omit<RequestOptions, 'body'> = {}): Promise<T> => json('GET', path, options),
  post: <T>(path: string, body?: unknown, signal?: AbortSignal): Promise<T> => json('POST', path, { body, signal }),
  put: <T>(path: string, body: unknown): Promise<T> => json('PUT', path, { body }),
  patch: <T>(path: string, body: unknown): Promise<T> => json('PATCH', path, { body }),
  delete: <T>(path: string): Promise<T> => json('DELETE', path, {}),
};

export const sessionPath = (ref: string): string => `/sessions/${encodeURIComponent(ref)}`;

export function openSocket(path: string): WebSocket {
  const url = urlOf(path);
  url.protocol = url.protocol.replace('http', 'ws');
  return new WebSocket(url, [SOCKET_PROTOCOL, storedToken()]);
}
