import { setTimeout as sleep } from 'node:timers/promises';
import { usageError } from '@baton/session';
import type { HandoffRow, IndexedSession } from '@baton/store';
import { z } from 'zod';
import type { Baton } from '../baton.ts';
import { findHandoff } from '../handoffs/handoff-status.ts';
import { isEnding } from '../handoffs/lifecycle/table.ts';
import { takeReports } from '../handoffs/reports/deliver-reports.ts';
import { messageChild, takeForChild } from '../handoffs/reports/message-child.ts';
import { completeHandoff, finishReports, messageParent, ownHandoff } from '../handoffs/reports/report-back.ts';
import { wasTakenUp } from '../sessions/lineage.ts';
import { latestReport } from '../sessions/received-reports.ts';
import { polish } from '../writers/polish-report.ts';
import { defineTool, MAX_REPLY_CHARS, SessionName, sessionNamed, type ToolCall, unlessCancelled } from './tool.ts';

const MAX_MESSAGE_CHARS = 8000;
const MAX_CHILDREN_LISTED = 20;
/** Most clients give up on a call after a minute. */
const DEFAULT_WAIT_SECONDS = 50;
const MAX_WAIT_SECONDS = 550;
const MAX_WRITING_MS = 8000;
const POLL_MS = 300;

/** A model may take longer over a report than a call can wait. It then goes on writing after the reply. */
async function reportSoon({ baton, signal }: ToolCall, of: (handoff: HandoffRow) => boolean): Promise<void> {
  signal.throwIfAborted();
  const timeUp = sleep(MAX_WRITING_MS, undefined, { ref: false });
  await unlessCancelled(Promise.race([finishReports(baton, { of, polish }), timeUp]), signal);
}

export const handoffReport = defineTool({
  name: 'handoff_report',
  description:
    'In a session that began with a handoff: send the session that it came from a message, or finish, which sends ' +
    'it a report of your work. Finish only when the task is done.',
  readOnly: false,
  input: {
    message: z.string().trim().max(MAX_MESSAGE_CHARS).optional().describe('A finding, a question or your conclusion'),
    finish: z.boolean().optional().describe('The task is done'),
  },
  async run({ message, finish }, call) {
    const { baton, caller } = call;
    if (!message && !finish) throw usageError('Give a `message`, or set `finish`, or both.');
    const handoff = ownHandoff(baton, (await caller()).session);
    if (message) messageParent(baton, handoff, message);
    if (!finish) {
      const sent = 'The parent session gets the message at its next turn, or when it asks.';
      return [sent, takeForChild(baton.store, handoff.id, MAX_REPLY_CHARS - sent.length - 2)].join('\n\n').trimEnd();
    }
    await completeHandoff(baton, handoff.id);
    await reportSoon(call, ({ id }) => id === handoff.id);
    return `Handoff ${handoff.id} is completed. Its report goes to the parent session.`;
  },
});

const childrenOf = (baton: Baton, parent: IndexedSession): HandoffRow[] =>
  baton.store.handoffs
    .from(parent)
    .filter(({ kind }) => kind !== 'resume')
    .slice(0, MAX_CHILDREN_LISTED)
    .map(({ id }) => findHandoff(baton, id));

export const handoffMessage = defineTool({
  name: 'handoff_message',
  description:
    'Send a message to a running session that you handed work to. It gets it when its turn ends, at its next prompt, ' +
    'or when it calls handoff_report. One that it never gets is named in its report.',
  readOnly: false,
  input: {
    message: z.string().trim().min(1).max(MAX_MESSAGE_CHARS),
    handoff: z.string().max(200).optional().describe('Its id, such as h_7k2m9q4d. Needed only if several are running'),
    session: SessionName.optional().describe('Only if Baton says that it cannot tell which session is calling'),
  },
  async run({ message, handoff: id, session }, call) {
    const { baton } = call;
    const parent = await sessionNamed(call, session);
    const running = childrenOf(baton, parent).filter((child) => (!id || child.id === id) && isAtWork(baton, child));
    const [child] = running;
    if (!child)
      throw usageError(`This session has no running child${id ? ` ${id}` : ''}.`, 'handoff_result lists them.');
    if (running.length > 1) throw usageError(`Name one in \`handoff\`: ${running.map((each) => each.id).join(', ')}.`);
    messageChild(baton.store, child, message);
    return `The message waits for ${child.id}.`;
  },
});

/** A draft has a child too, once it has been pasted into a session. */
const isAtWork = (baton: Baton, child: HandoffRow): boolean => !isEnding(child.status) && wasTakenUp(baton, child);

function describeChild({ store }: Baton, { id, target, status }: HandoffRow): string {
  const report = latestReport(store, id)?.deliveredAt ? `; reported (again: \`baton handoffs ${id}\`)` : '';
  return `- ${id} to ${target.agent}: ${status}${report}`;
}

/** A draft is under review, or was cancelled there, which cannot be told apart. */
function mayStillSend(baton: Baton, child: HandoffRow): boolean {
  const isOwed = baton.store.reports.awaited().some(({ id }) => id === child.id);
  return isOwed || child.status === 'ready' || child.status === 'running' || (child.status === 'draft' && child.review);
}

export const handoffResult = defineTool({
  name: 'handoff_result',
  description:
    'Get the messages and reports of the sessions that you handed work to, each once, and the state of each of ' +
    'them. With `wait`, it returns as soon as there is something new.',
  readOnly: true,
  input: {
    wait: z.boolean().default(false).describe('Wait until a child sends something or ends'),
    timeoutSeconds: z.number().min(0).max(MAX_WAIT_SECONDS).default(DEFAULT_WAIT_SECONDS),
    session: SessionName.optional().describe('Only if Baton says that it cannot tell which session is calling'),
  },
  async run({ wait, timeoutSeconds, session }, call) {
    const { baton, signal } = call;
    const parent = await sessionNamed(call, session);
    const deadline = Date.now() + (wait ? timeoutSeconds * 1000 : 0);
    for (;;) {
      await reportSoon(call, ({ sourceId }) => sourceId === parent.id);
      const children = childrenOf(baton, parent);
      if (children.length === 0) return 'This session has handed nothing off.';
      // Read before the reports are taken, so that one which arrives in between is not missed.
      const isExpecting = children.some((child) => mayStillSend(baton, child));
      const delivery = takeReports(baton.store, parent.id);
      if (delivery || !isExpecting || Date.now() >= deadline) {
        const more = baton.store.reports.undelivered(parent.id).length > 0 ? '\nMore is waiting: call this again.' : '';
        const states = children.map((child) => describeChild(baton, child)).join('\n');
        return `${delivery?.text ?? 'Nothing new.'}\n\nHandoffs from this session:\n${states}${more}`;
      }
      await sleep(POLL_MS, undefined, { signal });
    }
  },
});
