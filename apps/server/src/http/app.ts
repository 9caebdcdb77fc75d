import { join } from 'node:path';
import { SOCKET_PROTOCOL } from '@baton/contract';
import type { Dock } from '@baton/terminals/dock';
import fastifyStatic from '@fastify/static';
import swagger from '@fastify/swagger';
import websocket from '@fastify/websocket';
import Fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import {
  jsonSchemaTransform,
  serializerCompiler,
  validatorCompiler,
  type ZodTypeProvider,
} from 'fastify-type-provider-zod';
import type { Baton, DockLabel } from '../baton.ts';
import { chainRoutes } from './chains.ts';
import { draftRoutes } from './drafts.ts';
import { editRoutes } from './edits.ts';
import { toApiError } from './errors.ts';
import { type EventHub, eventRoutes } from './events.ts';
import { allowOnlyOwnPage, requireToken } from './guard.ts';
import { handoffRoutes } from './handoffs.ts';
import { messageRoutes } from './messages.ts';
import { modelRoutes } from './models.ts';
import { reportRoutes } from './reports.ts';
import { sessionRoutes } from './sessions.ts';
import { type SystemControls, systemRoutes } from './system.ts';
import { terminalRoutes } from './terminals.ts';

/** Many times the largest brief, so that a large paste is saved and then flagged instead of being lost. */
const MAX_BODY_BYTES = 2 * 1024 * 1024;
const MAX_PARAM_CHARS = 500;

export interface AppParts {
  token: string;
  dock: Dock<DockLabel>;
  events: EventHub;
  controls: SystemControls;
}

function noSuchRoute({ method, url }: FastifyRequest, reply: FastifyReply): FastifyReply {
  const message = `There is no ${method} ${url.split('?')[0]}. GET /api/openapi.json lists the routes.`;
  return reply.code(404).send({ error: { code: 'route_not_found', message } });
}

export async function buildApp(baton: Baton, { token, dock, events, controls }: AppParts): Promise<FastifyInstance> {
  const { dataFolder, distFolder, version } = baton.config;
  const sendError = (error: unknown, _request: FastifyRequest, reply: FastifyReply): void => {
    const { status, body } = toApiError(error, dataFolder);
    reply.code(status).send(body);
  };
  const app = Fastify({
    bodyLimit: MAX_BODY_BYTES,
    routerOptions: { maxParamLength: MAX_PARAM_CHARS },
    forceCloseConnections: true,
    frameworkErrors: sendError,
  });
  app.setValidatorCompiler(validatorCompiler).setSerializerCompiler(serializerCompiler).setErrorHandler(sendError);

  // Before the guard, because this plugin closes the connection of an upgrade that the guard refuses.
  await app.register(websocket, { options: { maxPayload: MAX_BODY_BYTES, handleProtocols: () => SOCKET_PROTOCOL } });
  allowOnlyOwnPage(app);
  await app.register(swagger, {
    openapi: {
      info: { title: 'Baton', version },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
      security: [{ token: [] }],
    },
    // The WebSocket plugin hides its routes, but they are part of the API too.
    transform: (document) =>
      jsonSchemaTransform(
        document.route.websocket ? { ...document, schema: { ...document.schema, hide: false } } : document,
      ),
  });

  await app.register(
    async (scope) => {
      requireToken(scope, token);
      const api = scope.withTypeProvider<ZodTypeProvider>();
      api.get('/openapi.json', { schema: { summary: 'This document' } }, () => app.swagger());
      sessionRoutes(api, baton, events);
      chainRoutes(api, baton);
      messageRoutes(api, baton);
      editRoutes(api, baton);
      handoffRoutes(api, baton, events);
      draftRoutes(api, baton);
      reportRoutes(api, baton);
      modelRoutes(api, baton);
      systemRoutes(api, baton, controls);
      terminalRoutes(api, baton, dock);
      eventRoutes(api, events);
      scope.setNotFoundHandler(noSuchRoute);
    },
    { prefix: '/api' },
  );

  await app.register(fastifyStatic, { root: join(distFolder, 'web'), wildcard: false });
  // Any other address is a screen of the page, which does its own routing.
  app.setNotFoundHandler((request, reply) =>
    request.method === 'GET' && !request.url.startsWith('/assets/')
      ? reply.sendFile('index.html')
      : noSuchRoute(request, reply),
  );
  return app;
}
