import type { ApiError } from '@baton/contract';
import { asFields, asNumber, type FailureKind, messageOf } from '@baton/session';
import { explain } from '../system/explain.ts';

const STATUS: Record<FailureKind, number> = { usage: 400, 'not-found': 404, conflict: 409, unavailable: 503 };

interface Refusal {
  status: number;
  body: ApiError;
}

const reply = (status: number, code: string, message: string): Refusal => ({
  status,
  body: { error: { code, message } },
});

export function toApiError(error: unknown, dataFolder: string): Refusal {
  const known = explain(error, dataFolder);
  if (known) return reply(STATUS[known.kind], known.code, known.message);

  // Fastify's own refusals: a request that fails its schema, is too large or is not JSON.
  const status = asNumber(asFields(error).statusCode) ?? 500;
  if (status < 500) return reply(status, status === 413 ? 'too_large' : 'bad_request', messageOf(error));

  console.error(error);
  return reply(500, 'internal', 'Baton hit a fault of its own. The terminal that it runs in has the details.');
}
