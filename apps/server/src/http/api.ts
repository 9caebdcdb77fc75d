import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { z } from 'zod';

/** The guarded part of the server, under `/api`, with types that follow each route's schemas. */
export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

export const OK = { ok: true } as const;

export const SessionParams = z.object({
  session: z.string().min(1).describe('An id, a unique prefix of one, or a reference'),
});

export const IdParams = z.object({ id: z.string().min(1) });
