import { Matches, Message, MessagePage, Outline, Page, Turns, View } from '@baton/contract';
import { outlineOf } from '@baton/store';
import { z } from 'zod';
import type { Baton } from '../baton.ts';
import { findInSession } from '../sessions/find-in-session.ts';
import { findSession } from '../sessions/find-session.ts';
import { readInFull, readPage } from '../sessions/read-session.ts';
import { turnsOf } from '../sessions/turns.ts';
import { type Api, SessionParams as params } from './api.ts';
import { whileConnected } from './connection.ts';

const InView = z.object({ view: View.default('history') });
const Reveal = z.object({ reveal: z.stringbool().optional().describe('Leave secrets unmasked') });

export function messageRoutes(api: Api, baton: Baton): void {
  api.get(
    '/sessions/:session/outline',
    { schema: { summary: 'The message numbers of a view', params, querystring: InView, response: { 200: Outline } } },
    ({ params, query }) => outlineOf(baton.index, findSession(baton, params.session), query.view),
  );

  api.get(
    '/sessions/:session/turns',
    {
      schema: {
        summary: "The user's turns and the compactions",
        params,
        querystring: InView,
        response: { 200: Turns },
      },
    },
    ({ params, query }) => turnsOf(baton, findSession(baton, params.session), query.view),
  );

  api.get(
    '/sessions/:session/messages',
    {
      schema: {
        summary: 'A page of messages',
        params,
        querystring: Page.extend(InView.shape).extend(Reveal.shape),
        response: { 200: MessagePage },
      },
    },
    ({ params, query }) => readPage(baton, findSession(baton, params.session), query),
  );

  api.get(
    '/sessions/:session/messages/:n',
    {
      schema: {
        summary: 'One message in full',
        params: params.extend({ n: z.coerce.number().int() }),
        querystring: Reveal,
        response: { 200: Message },
      },
    },
    ({ params, query }) => readInFull(baton, findSession(baton, params.session), params.n, query.reveal),
  );

  api.get(
    '/sessions/:session/find',
    {
      schema: {
        summary: 'The messages that hold a text',
        params,
        querystring: InView.extend(Reveal.shape).extend({ q: z.string() }),
        response: { 200: Matches },
      },
    },
    ({ params, query }, reply) =>
      whileConnected(reply, (signal) => findInSession(baton, findSession(baton, params.session), query, signal)),
  );
}
