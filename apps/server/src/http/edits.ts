import { Changes, EditText } from '@baton/contract';
import { z } from 'zod';
import type { Baton } from '../baton.ts';
import { changesOf, textOfEdit } from '../sessions/changes.ts';
import { findSession } from '../sessions/find-session.ts';
import { type Api, SessionParams as params } from './api.ts';

export function editRoutes(api: Api, baton: Baton): void {
  api.get(
    '/sessions/:session/changes',
    { schema: { summary: 'The files that a session changed, and its commits', params, response: { 200: Changes } } },
    ({ params }) => changesOf(baton, findSession(baton, params.session)),
  );

  api.get(
    '/sessions/:session/changes/:n',
    {
      schema: {
        summary: 'What one message did to one file',
        params: params.extend({ n: z.coerce.number().int() }),
        querystring: z.object({ part: z.coerce.number().int().min(0).default(0) }),
        response: { 200: EditText },
      },
    },
    ({ params: { session, n }, query: { part } }) => ({
      text: textOfEdit(baton, findSession(baton, session), { n, part }),
    }),
  );
}
