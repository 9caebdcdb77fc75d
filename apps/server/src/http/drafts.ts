import {
  Draft,
  DraftSave,
  DraftVersions,
  LeftOut,
  Page,
  PortableBrief,
  RuleOffer,
  TranscriptPreview,
} from '@baton/contract';
import { z } from 'zod';
import type { Baton } from '../baton.ts';
import { editDraft } from '../handoffs/drafts/edit-draft.ts';
import { portableOf } from '../handoffs/drafts/portable-draft.ts';
import { leftOutOf, presentDraft, versionsOf } from '../handoffs/drafts/review-draft.ts';
import { acceptRule, proposeRule } from '../handoffs/drafts/standing-rules.ts';
import { transcriptOf } from '../handoffs/drafts/transcript.ts';
import { findHandoff } from '../handoffs/handoff-status.ts';
import { type Api, IdParams as params } from './api.ts';

const RuleParams = params.extend({ itemId: z.string() });

export function draftRoutes(api: Api, baton: Baton): void {
  api.patch(
    '/handoffs/:id',
    { schema: { summary: 'Edit a draft', params, body: DraftSave, response: { 200: Draft } } },
    async ({ params, body }) => presentDraft(baton, await editDraft(baton, params.id, body)),
  );

  api.get(
    '/handoffs/:id/left-out',
    { schema: { summary: 'What the draft leaves out', params, querystring: Page, response: { 200: LeftOut } } },
    ({ params, query }) => leftOutOf(baton, findHandoff(baton, params.id), query),
  );

  api.get(
    '/handoffs/:id/versions',
    { schema: { summary: "A draft's history, newest first", params, response: { 200: DraftVersions } } },
    ({ params }) => versionsOf(baton, findHandoff(baton, params.id)),
  );

  api.get(
    '/handoffs/:id/portable',
    { schema: { summary: 'The brief for use away from this machine', params, response: { 200: PortableBrief } } },
    ({ params }) => portableOf(baton, findHandoff(baton, params.id)),
  );

  api.get(
    '/handoffs/:id/transcript',
    { schema: { summary: 'The turns that go before the brief', params, response: { 200: TranscriptPreview } } },
    ({ params }) => transcriptOf(baton, findHandoff(baton, params.id)),
  );

  api.get(
    '/handoffs/:id/rules/:itemId',
    {
      schema: {
        summary: 'The diff that would save a rule to an instructions file',
        params: RuleParams,
        response: { 200: RuleOffer },
      },
    },
    ({ params }) => proposeRule(baton, findHandoff(baton, params.id), params.itemId),
  );

  api.post(
    '/handoffs/:id/rules/:itemId',
    {
      schema: {
        summary: 'Accept that diff',
        params: RuleParams,
        body: RuleOffer.pick({ diff: true }),
        response: { 200: Draft },
      },
    },
    ({ params, body }) => presentDraft(baton, acceptRule(baton, params.id, params.itemId, body.diff)),
  );
}
