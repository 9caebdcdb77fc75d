import { Handoff } from '@baton/contract';
import type { Baton } from '../baton.ts';
import { handoffPresenter } from '../handoffs/present-handoff.ts';
import { completeHandoff, reportNow } from '../handoffs/reports/report-back.ts';
import { polish } from '../writers/polish-report.ts';
import { type Api, IdParams as params } from './api.ts';

export function reportRoutes(api: Api, baton: Baton): void {
  api.post(
    '/handoffs/:id/complete',
    { schema: { summary: 'Mark a child as finished, so that it reports back', params, response: { 200: Handoff } } },
    async ({ params }) => handoffPresenter(baton)(await completeHandoff(baton, params.id)),
  );

  api.post(
    '/handoffs/:id/report',
    { schema: { summary: "Report a child's work to its parent now", params, response: { 200: Handoff } } },
    async ({ params }) => handoffPresenter(baton)(await reportNow(baton, params.id, polish)),
  );
}
