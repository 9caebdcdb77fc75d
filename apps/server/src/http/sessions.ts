import {
  Facets,
  Filters,
  Launched,
  Ok,
  Overview,
  Page,
  ResumeRequest,
  SearchQuery,
  SearchResults,
  SessionDetail,
  SessionList,
} from '@baton/contract';
import type { Baton } from '../baton.ts';
import { overview } from '../handoffs/facts/evidence.ts';
import { forget } from '../handoffs/forget-session.ts';
import { resumeNow } from '../handoffs/launch/resume-session.ts';
import { describeSession, facets, list, search } from '../sessions/browse-sessions.ts';
import { findSession, freshSession } from '../sessions/find-session.ts';
import { type Api, OK, SessionParams as params } from './api.ts';
import { createOnce } from './connection.ts';
import type { EventHub } from './events.ts';

export function sessionRoutes(api: Api, baton: Baton, events: EventHub): void {
  const once = createOnce();
  const PagedFilters = Filters.extend(Page.shape);

  api.get(
    '/sessions',
    { schema: { summary: 'Sessions, newest first', querystring: PagedFilters, response: { 200: SessionList } } },
    ({ query }) => list(baton, query),
  );

  api.get(
    '/search',
    {
      schema: {
        summary: 'Search every session',
        querystring: PagedFilters.extend(SearchQuery.shape),
        response: { 200: SearchResults },
      },
    },
    ({ query }) => search(baton, query),
  );

  api.get(
    '/facets',
    {
      schema: {
        summary: 'Counts for each filter, within a search if there is one',
        querystring: Filters.extend({ q: SearchQuery.shape.q.optional() }),
        response: { 200: Facets },
      },
    },
    ({ query }) => facets(baton, query),
  );

  api.get(
    '/sessions/:session',
    { schema: { summary: 'A session with its lineage', params, response: { 200: SessionDetail } } },
    ({ params }) => describeSession(baton, findSession(baton, params.session)),
  );

  api.get(
    '/sessions/:session/overview',
    { schema: { summary: 'Where a session stopped', params, response: { 200: Overview } } },
    ({ params }) => overview(baton, findSession(baton, params.session)),
  );

  api.delete(
    '/sessions/:session',
    { schema: { summary: "Remove Baton's copy for good", params, response: { 200: Ok } } },
    ({ params }) => {
      forget(baton, findSession(baton, params.session));
      events.notify({ kind: 'sessions' });
      return OK;
    },
  );

  api.post(
    '/sessions/:session/resume',
    { schema: { summary: 'Resume or fork, in any agent', params, body: ResumeRequest, response: { 200: Launched } } },
    ({ params, body }, reply) =>
      once(reply, async (signal) => resumeNow(baton, await freshSession(baton, params.session), body, signal)),
  );
}
