import { addSession } from '@support/add-session.ts';
import { openInProcess } from '@support/in-process.ts';
import { scratchWorld } from '@support/scratch.ts';
import { expect, it } from 'vitest';
import { initialTarget } from '../../apps/server/src/handoffs/drafts/target.ts';
import { LIFECYCLE } from '../../apps/server/src/handoffs/lifecycle/table.ts';
import { reportJob, transition } from '../../apps/server/src/handoffs/lifecycle/transition.ts';
import { addHandoff, newHandoffId } from '../../apps/server/src/handoffs/new-handoff.ts';

/** Where each event leads, what becomes of what the launch took, and whether a report falls due. Others are refused. */
const EXPECTED = {
  draft: {
    edit: 'draft give-back',
    rewrite: 'draft give-back',
    prepare: 'ready held',
    abandon: 'draft give-back',
    start: 'running held',
    complete: 'completed delivered reports',
    remove: 'deleted give-back',
  },
  ready: {
    edit: 'draft give-back',
    rewrite: 'ready give-back',
    prepare: 'ready held',
    abandon: 'draft give-back',
    start: 'running held',
    complete: 'completed delivered reports',
    remove: 'deleted give-back',
  },
  running: {
    misfire: 'draft give-back',
    receive: 'running delivered',
    end: 'interrupted leave reports',
    fail: 'failed give-back reports',
    complete: 'completed held reports',
  },
  completed: {
    receive: 'completed delivered',
    end: 'completed leave',
    fail: 'completed leave',
    complete: 'completed held',
    remove: 'unlisted held',
  },
  interrupted: { complete: 'completed held reports', remove: 'unlisted held' },
  failed: { complete: 'completed held reports', remove: 'unlisted held' },
};

it('every event in every state does what the table says, and one that is refused changes nothing', async () => {
  const world = await scratchWorld();
  const { baton } = await openInProcess(world);
  const { handoffs, reports, jobs } = baton.store;
  const [source] = await baton.indexer.catchUpNamed(addSession(world, 'pi').id);
  const target = initialTarget(baton, source, { reportBack: true });
  const add = () => addHandoff(baton, source, { id: newHandoffId(), kind: 'fork', target }).id;

  function outcomeOf(status, event) {
    const [id, sender] = [add(), add()];
    const launchId = `launch of ${id}`;
    reports.add({ handoffId: sender, kind: 'message', ending: null, text: 'News' });
    reports.hold([reports.of(sender)[0].id], launchId);
    const before = handoffs.move(id, { status, taken: { id: launchId } });
    const isAccepted = transition(baton, id, event) !== undefined;

    const after = handoffs.get(id);
    const settling = jobs.get({ kind: 'settle', subject: launchId });
    const fate = settling?.detail.fate ?? (reports.of(sender)[0].deliveredAt ? 'delivered' : 'held');
    const effects = jobs.get(reportJob(id)) ? `${fate} reports` : fate;
    if (isAccepted) return `${after?.unlisted ? 'unlisted' : (after?.status ?? 'deleted')} ${effects}`;
    expect([after, effects]).toEqual([before, 'held']);
    return undefined;
  }

  const events = [...new Set(Object.values(LIFECYCLE).flatMap(Object.keys))];
  const rowOf = (status) => Object.fromEntries(events.map((event) => [event, outcomeOf(status, event)]));
  expect(Object.fromEntries(Object.keys(LIFECYCLE).map((status) => [status, rowOf(status)]))).toEqual(EXPECTED);
});
