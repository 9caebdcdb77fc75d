import { createHash, timingSafeEqual } from 'node:crypto';
import { SOCKET_PROTOCOL } from '@baton/contract';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';

/** Any port passes, so that the dashboard works through an SSH tunnel. */
const LOOPBACK_HOST = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d{1,5})?$/i;

const SECURITY_HEADERS = {
  // The terminal and the editor set inline styles. Nothing else may come from anywhere but here.
  'content-security-policy':
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
};

const refuse = (reply: FastifyReply, status: number, code: string, message: string): FastifyReply =>
  reply.code(status).send({ error: { code, message } });

/** Refuses other sites, whether they call the port (`Origin`) or point a name of their own at it (`Host`). */
export function allowOnlyOwnPage(app: FastifyInstance): void {
  app.addHook('onRequest', async ({ headers: { host = '', origin } }, reply) => {
    reply.headers(SECURITY_HEADERS);
    if (!LOOPBACK_HOST.test(host)) {
      return refuse(reply, 403, 'foreign_host', 'Baton answers only to 127.0.0.1 and localhost.');
    }
    if (origin !== undefined && origin !== `http://${host}`) {
      return refuse(reply, 403, 'foreign_origin', 'Baton answers only to its own page.');
    }
    return undefined;
  });
}

function offeredToken({ headers }: FastifyRequest): string {
  const bearer = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
  const [protocol, token] = (headers['sec-websocket-protocol'] ?? '').split(',').map((part) => part.trim());
  return bearer ?? (protocol === SOCKET_PROTOCOL ? token : undefined) ?? '';
}

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Guards every route of a scope. Going by the scope and not by the URL leaves no spelling of a path to slip past. */
export function requireToken(scope: FastifyInstance, token: string): void {
  scope.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    if (timingSafeEqual(digest(offeredToken(request)), digest(token))) return undefined;
    return refuse(reply, 401, 'unauthorized', 'The token is missing or wrong. Run `baton` to open the dashboard.');
  });
}
