import type { SessionDetail } from '@baton/contract';
import type { IndexedSession, ReportRow, Store } from '@baton/store';

export const latestReport = (store: Store, handoffId: string): ReportRow | undefined =>
  store.reports.of(handoffId).findLast(({ kind }) => kind === 'report');

/** What a parent's page shows: each child's messages and its latest report. */
export function reportsTo(store: Store, parent: IndexedSession): SessionDetail['reports'] {
  return store.handoffs.from(parent).flatMap(({ id: handoffId, title }) => {
    const messages = store.reports.of(handoffId).filter(({ kind }) => kind === 'message');
    const report = latestReport(store, handoffId);
    return [
      ...(report ? [{ handoffId, title, ending: report.ending ?? 'running', text: report.text }] : []),
      ...messages.map(({ text }) => ({ handoffId, title, ending: 'message', text })),
    ];
  });
}
