import { forgetSession, type IndexedSession } from '@baton/store';
import type { Baton } from '../baton.ts';
import { chainOf, parentOf } from '../sessions/lineage.ts';
import { liveHandoffs } from '../sessions/live-handoffs.ts';
import { removeKeptText } from '../sessions/texts.ts';
import { removeHandoffFiles } from './folders.ts';
import { reportJob, transition } from './lifecycle/transition.ts';

/** Removes all that Baton holds of a session, its drafts and archives included. The agent's own file stays. */
export function forget(baton: Baton, session: IndexedSession): void {
  const { handoffs, reports } = baton.store;
  // A child that is open may still need its archive.
  const inUse = liveHandoffs(baton).map(({ id }) => id);
  const shared = handoffs
    .all()
    .filter(({ otherSources }) => otherSources.some(({ agent, id }) => agent === session.agent && id === session.id));
  for (const { id } of [...handoffs.from(session), ...shared].filter(({ id }) => !inUse.includes(id))) {
    // A session that was written for a draft is a copy of this one, and is given back.
    transition(baton, id, 'remove');
    handoffs.remove(id);
    removeHandoffFiles(baton, id);
  }
  const started = parentOf(baton, session)?.handoff;
  if (started) {
    // Its own reports quote it. None is owed any more either.
    handoffs.update(started.id, { target: { ...started.target, reportBack: false } });
    baton.store.jobs.remove(reportJob(started.id));
    for (const { id } of reports.of(started.id)) reports.remove(id);
  }
  for (const { id } of chainOf(baton, session).flatMap((link) => handoffs.from(link.session))) {
    for (const report of reports.of(id)) if (report.kind === 'update') reports.remove(report.id);
  }
  baton.store.titles.remove(session);
  baton.store.purge();
  forgetSession(baton.index, session);
  removeKeptText(baton, session);
}
