import type { NativeSession } from '@baton/agents';
import { briefTurns } from '@baton/brief';
import type { HandoffRow, Taken, Warning } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { agentNamed, noTranscriptMessage, requireInstall } from '../../machine/agents.ts';
import { realPath } from '../../system/paths.ts';
import { draftOf } from '../drafts/stored-draft.ts';
import { transcriptOf } from '../drafts/transcript.ts';
import { workingFolder } from '../folders.ts';
import { nextDelivery } from '../reports/deliver-reports.ts';
import { stopIfCancelled } from './cancelling.ts';
import { asCaller } from './launch-environment.ts';

const NO_ROOM = 'no message fits beside the brief in this budget';

export type Written = Pick<Taken, 'session' | 'reportIds'> & { warnings: Warning[] };

/** Adds the transcript, the brief or both to the target's store as a session of its own. `note` hears of it first. */
export async function writeSession(
  baton: Baton,
  handoff: HandoffRow,
  note: (thing: Partial<Taken>) => void,
  signal: AbortSignal | undefined,
): Promise<Written> {
  const caller = asCaller(baton, handoff);
  const agent = agentNamed(caller, handoff.target.agent);
  if (!agent.write) throw new Error(noTranscriptMessage(agent));
  const earlier = handoff.mode === 'brief' ? [] : transcriptOf(baton, handoff).turns;
  const lacksTranscript = handoff.mode !== 'brief' && earlier.length === 0;
  if (lacksTranscript && !agent.takesBriefAsSession) throw new Error(NO_ROOM);

  // A resume in another agent is the parent's next turn, so what its children have sent goes with it.
  const reports = handoff.waits ? nextDelivery(baton.store, handoff.sourceId) : undefined;
  const endsWithBrief = handoff.waits || !agent.resumeTakesPrompt || agent.takesBriefAsSession;
  const closing = [reports?.text, endsWithBrief ? draftOf(baton, handoff).brief.text : undefined];
  const stamped = (session: NativeSession): Taken['session'] => ({ ...session, writtenAt: Date.now() });
  const written = {
    title: handoff.title,
    cwd: realPath(workingFolder(handoff)),
    model: handoff.target.model || undefined,
    turns: [...earlier, ...closing.flatMap((text) => (text ? briefTurns(text) : []))],
    onNamed: (session: NativeSession) => note({ session: stamped(session) }),
  };
  const install = await requireInstall(caller, agent);
  await stopIfCancelled(signal);
  return {
    session: stamped(await agent.write(written, install)),
    reportIds: reports?.ids,
    warnings: [
      ...(lacksTranscript ? [{ kind: 'brief-alone', reason: NO_ROOM } as const] : []),
      ...(agent.resumeTakesPrompt || handoff.waits ? [] : [{ kind: 'type-to-continue' } as const]),
    ],
  };
}
