import type { Launched } from '@baton/contract';
import type { HandoffRow } from '@baton/store';
import { shellLine } from '@baton/terminals';
import type { Baton } from '../baton.ts';
import { agentNamed } from '../usecases/agents.ts';
import { launchHandoff } from '../usecases/launch-handoff.ts';
import { runHandoff } from '../usecases/run-handoff.ts';
import { HERE } from '../usecases/terminal-names.ts';
import type { Output } from './output.ts';

/** Runs a handoff's agent in this terminal. Returns the exit code. */
export async function runHere(baton: Baton, out: Output, id: string): Promise<number> {
  return runHandoff(baton, id, out.warn);
}

/** Launches a new handoff where it asks to be, and reports that. `details` adds to the JSON. */
export async function startHandoff(
  baton: Baton,
  out: Output,
  handoff: HandoffRow,
  details: (launched: Launched) => object = () => ({}),
): Promise<number> {
  const { terminal, agent } = handoff.target;
  if (terminal === HERE && out.interactive) return runHere(baton, out, handoff.id);

  const launched = await launchHandoff(baton, handoff.id);
  const { id, status, command, warnings } = launched;
  for (const warning of warnings) out.warn(warning);
  out.result({ id, status, command, warnings, ...details(launched) }, () =>
    terminal === HERE
      ? `Saved ${id}. To start it, run this in a terminal:\n${shellLine(command)}`
      : `Opened ${agentNamed(baton, agent).label} in ${terminal} (${id}).`,
  );
  return 0;
}
