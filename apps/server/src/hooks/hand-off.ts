import { shellLine } from '@baton/session';
import type { IndexedSession } from '@baton/store';
import type { Baton } from '../baton.ts';
import { showInDashboard } from '../dashboard/client.ts';
import { launchHandoff } from '../handoffs/launch/launch-handoff.ts';
import { draftAsAsked, goesToDashboard, type HandoffRequest } from '../handoffs/request/handoff-request.ts';
import { nearestPlace } from '../handoffs/request/nearest-place.ts';
import { callingPane } from '../machine/panes.ts';
import { HERE } from '../machine/terminal-names.ts';

/** Drafts a handoff and opens its review as near to the agent as possible. Returns what to tell the user. */
export async function openHandoff(
  baton: Baton,
  session: IndexedSession,
  { options, agentArgs }: Pick<HandoffRequest, 'options' | 'agentArgs'>,
): Promise<string> {
  const origin = await callingPane(baton);
  const fallback = await nearestPlace(baton, origin);
  const request = { options, agentArgs, origin, fallback, byPerson: true, countdown: !options.review };
  const handoff = await draftAsAsked(baton, session, request);
  const { id, review, target } = handoff;
  if (options.print) return `Saved the draft. \`baton handoffs ${id}\` prints it.`;
  if (goesToDashboard(options, handoff)) {
    const { url, warnings } = await showInDashboard(baton.config, id);
    return [`Review the handoff at ${url}`, ...warnings].join('\n');
  }
  const { command, warnings } = await launchHandoff(baton, id);
  if (target.terminal === HERE) return `Saved ${id}. To start it, run this in a terminal:\n${shellLine(command)}`;
  return [`Opened ${review ? 'the review of ' : ''}${id} in ${target.terminal}.`, ...warnings].join('\n');
}
