import type { Launched } from '@baton/contract';
import { shellLine } from '@baton/session';
import { getSession, type HandoffRow } from '@baton/store';
import type { Baton } from '../baton.ts';
import { requireUnchanged } from '../handoffs/drafts/stored-draft.ts';
import { launchHandoff } from '../handoffs/launch/launch-handoff.ts';
import { runHandoff } from '../handoffs/launch/run-handoff.ts';
import { finishReports } from '../handoffs/reports/report-back.ts';
import { agentNamed } from '../machine/agents.ts';
import { ownPane } from '../machine/panes.ts';
import { HERE } from '../machine/terminal-names.ts';
import { sourceKey } from '../sessions/lineage.ts';
import { polish } from '../writers/polish-report.ts';
import { interruptible } from './interrupt.ts';
import type { Output } from './output.ts';
import { finishWriting } from './review/writer.ts';

function explainFailure(baton: Baton, out: Output, id: string): void {
  const handoff = baton.store.handoffs.get(id);
  if (!handoff?.error || handoff.kind !== 'handoff') return;
  out.note(`${handoff.error} The brief is kept: "Use again" on ${id} in the dashboard makes a new draft of it.`);
  // Having replaced the source's agent, it leaves the user with neither.
  const source = handoff.target.placement === 'replace' && getSession(baton.index, sourceKey(handoff));
  if (source) out.note(`To return to the session that you left, run: baton resume ${source.ref}`);
}

/** Runs any review, then the handoff's agent, in this terminal. Returns the exit code, which is 0 for a cancel. */
export async function runHere(baton: Baton, out: Output, id: string): Promise<number> {
  const handoff = requireUnchanged(baton, id, undefined);
  const accepted =
    handoff.review && out.interactive
      ? await (await import('./review/review.ts')).reviewHere(baton, out, id)
      : { version: (await finishWriting(baton, out, id)).version };
  if (!accepted) return 0;
  const exitCode = await runHandoff(baton, id, accepted, out.warn);
  explainFailure(baton, out, id);
  await interruptible((signal) =>
    finishReports(baton, { of: (ended) => ended.id === id, polish, signal, onProgress: out.note }),
  );
  return exitCode;
}

/** Typed at a prompt, `--replace` has no agent to end, and ending the user's shell would only lose it. */
function replacesOwnShell({ config }: Baton, { target, origin }: HandoffRow): boolean {
  const own = ownPane(config);
  return target.placement === 'replace' && own?.terminal === target.terminal && own.id === origin?.id;
}

/** Launches a new handoff where it asks to be, and reports that. `details` adds to the JSON. */
export async function startHandoff(
  baton: Baton,
  out: Output,
  handoff: HandoffRow,
  details: (launched: Launched) => object = () => ({}),
): Promise<number> {
  const { terminal, agent } = handoff.target;
  if (out.interactive && (terminal === HERE || replacesOwnShell(baton, handoff))) {
    return (await runHere(baton, out, handoff.id)) === 0 ? 0 : 1;
  }

  const launched = await launchHandoff(baton, handoff.id);
  const { id, status, command, warnings } = launched;
  const opened = handoff.review ? 'the review' : agentNamed(baton, agent).label;
  for (const warning of warnings) out.warn(warning);
  out.result({ id, status, command, warnings, ...details(launched) }, () =>
    terminal === HERE
      ? `Saved ${id}. To start it, run this in a terminal:\n${shellLine(command)}`
      : `Opened ${opened} in ${terminal} (${id}).`,
  );
  return 0;
}
