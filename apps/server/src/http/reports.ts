import { Handoff } from '@baton/contract';
import type { Baton } from '../baton.ts';
import { handoffPresenter } from '../handoffs/present-handoff.ts';
import { completeHandoff, finishReports, reportNow } from '../handoffs/reports/report-back.ts';
import { every, stopAll } from '../system/timers.ts';
import { type Api, IdParams as params } from './api.ts';

const OWED_REPORTS_POLL_MS = 1000;

export function reportRoutes(api: Api, baton: Baton): void {
  api.post(
    '/handoffs/:id/complete',
    { schema: { summary: 'Mark a child as finished, so that it reports back', params, response: { 200: Handoff } } },
    async ({ params }) => handoffPresenter(baton)(await completeHandoff(baton, params.id)),
  );

  api.post(
    '/handoffs/:id/report',
    { schema: { summary: "Report a child's work to its parent now", params, response: { 200: Handoff } } },
    async ({ params }) => handoffPresenter(baton)(await reportNow(baton, params.id)),
  );
}

/** Writes reports as they fall due, such as that of a pane that was killed. Returns the function that stops it. */
export function keepReporting(baton: Baton, onError: (error: unknown) => void): () => void {
  const stopping = new AbortController();
  const { signal } = stopping;
  const stopLooking = every(
    OWED_REPORTS_POLL_MS,
    () => finishReports(baton, { signal }),
    (error) => signal.aborted || onError(error),
  );
  // Stopping does not wait. The report is still owed at the next start.
  return stopAll([stopLooking, () => stopping.abort()]);
}
