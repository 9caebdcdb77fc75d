import { ChainList, ChainQuery, Finished } from '@baton/contract';
import type { Baton } from '../baton.ts';
import { chainStatus } from '../handoffs/status/chain-status.ts';
import { chainThrough, setFinished } from '../sessions/chains.ts';
import { freshSession } from '../sessions/find-session.ts';
import { type Api, SessionParams as params } from './api.ts';

export function chainRoutes(api: Api, baton: Baton): void {
  api.get(
    '/chains',
    { schema: { summary: 'What is open, chain by chain', querystring: ChainQuery, response: { 200: ChainList } } },
    ({ query }) => chainStatus(baton, query),
  );

  api.put(
    '/sessions/:session/finished',
    {
      schema: {
        summary: "Mark a session's chain as finished, or as open",
        params,
        body: Finished,
        response: { 200: Finished },
      },
    },
    async ({ params, body }) => {
      setFinished(baton, chainThrough(baton, await freshSession(baton, params.session)), body.finished);
      return body;
    },
  );
}
