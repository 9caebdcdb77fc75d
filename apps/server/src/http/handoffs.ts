import { Draft, HandoffList, Launched, NewDraft, Ok } from '@baton/contract';
import { z } from 'zod';
import type { Baton } from '../baton.ts';
import { copyHandoff, draftHandoff } from '../handoffs/drafts/draft-handoff.ts';
import { presentDraft } from '../handoffs/drafts/review-draft.ts';
import { findHandoff } from '../handoffs/handoff-status.ts';
import { launchHandoff } from '../handoffs/launch/launch-handoff.ts';
import { listHandoffs } from '../handoffs/present-handoff.ts';
import { removeHandoff } from '../handoffs/remove-handoff.ts';
import { freshSession } from '../sessions/find-session.ts';
import { type Api, OK, IdParams as params } from './api.ts';
import { createOnce } from './connection.ts';
import type { EventHub } from './events.ts';

const Launch = z.object({ version: z.int().optional().describe('The version that the user reviewed') });
const Shown = z.object({ pages: z.int().describe('How many pages are open') });

export function handoffRoutes(api: Api, baton: Baton, events: EventHub): void {
  const once = createOnce();

  api.get('/handoffs', { schema: { summary: 'Handoffs, newest first', response: { 200: HandoffList } } }, () =>
    listHandoffs(baton),
  );

  api.post(
    '/handoffs',
    { schema: { summary: 'Draft a handoff', body: NewDraft, response: { 200: Draft } } },
    async ({ body }) => {
      const session = await freshSession(baton, body.session);
      const others = [];
      for (const name of body.others ?? []) others.push(await freshSession(baton, name));
      return presentDraft(baton, await draftHandoff(baton, session, { ...body, others }));
    },
  );

  api.get(
    '/handoffs/:id',
    { schema: { summary: 'A handoff with its brief', params, response: { 200: Draft } } },
    ({ params }) => presentDraft(baton, findHandoff(baton, params.id)),
  );

  api.delete(
    '/handoffs/:id',
    { schema: { summary: 'Discard a draft, or take a finished handoff off the list', params, response: { 200: Ok } } },
    async ({ params }) => {
      await removeHandoff(baton, params.id);
      return OK;
    },
  );

  api.post(
    '/handoffs/:id/copy',
    { schema: { summary: 'A new draft from an earlier handoff', params, response: { 200: Draft } } },
    ({ params }, reply) => once(reply, () => presentDraft(baton, copyHandoff(baton, params.id))),
  );

  api.post(
    '/handoffs/:id/launch',
    { schema: { summary: 'Launch a draft', params, body: Launch, response: { 200: Launched } } },
    ({ params, body }, reply) =>
      once(reply, (signal) => launchHandoff(baton, params.id, { reviewedVersion: body.version, signal })),
  );

  api.post(
    '/handoffs/:id/show',
    { schema: { summary: 'Ask open pages to show a draft', params, response: { 200: Shown } } },
    ({ params }) => {
      events.notify({ kind: 'review', handoffId: findHandoff(baton, params.id).id });
      return { pages: events.listeners() };
    },
  );
}
