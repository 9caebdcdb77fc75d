import type { Launched } from '@baton/contract';
import type { IndexedSession } from '@baton/store';
import type { Pane } from '@baton/terminals';
import type { Baton } from '../baton.ts';
import { showInDashboard } from '../dashboard/client.ts';
import { portableOf } from '../handoffs/drafts/portable-draft.ts';
import { presentDraft } from '../handoffs/drafts/review-draft.ts';
import { launchCommand } from '../handoffs/launch/launch-command.ts';
import { draftAsAsked, goesToDashboard, type HandoffOptions } from '../handoffs/request/handoff-request.ts';
import { HERE } from '../machine/terminal-names.ts';
import { fallbackWarning } from '../writers/fallback.ts';
import type { Call } from './call.ts';
import { finishWriting } from './review/writer.ts';
import { startHandoff } from './start-handoff.ts';

export interface Options extends HandoffOptions {
  pane?: string;
  words?: string;
  portable?: boolean;
  /** An agent's own `/handoff` is calling. It gives its terminal to the reply's `command`, if there is one. */
  fromAgent?: boolean;
}

interface Panes {
  /** The pane that the request came from. */
  origin: Pane | undefined;
  hotkeyPane: Pane | undefined;
}

/** Drafts a handoff, and then prints it, shows it in the dashboard or launches it. */
export async function handOff(
  baton: Baton,
  [session, ...others]: [IndexedSession, ...IndexedSession[]],
  { config, out, options, agentArgs }: Call<Options>,
  { origin, hotkeyPane }: Panes,
): Promise<number> {
  const byPerson = out.interactive || options.fromAgent === true;
  const drafted = await draftAsAsked(baton, session, {
    options,
    others,
    agentArgs,
    origin,
    fallback: { terminal: hotkeyPane?.terminal ?? HERE },
    byPerson,
    countdown: !byPerson && baton.agents.some((agent) => agent.caller?.(config.env)),
  });
  const isLaunched = !options.print && !goesToDashboard(options, drafted);
  // Wherever someone is to see the draft later, the writer runs there, and this caller need not wait.
  const isFinal = options.print || (isLaunched && drafted.target.terminal === HERE && !byPerson);
  const handoff = isFinal ? await finishWriting(baton, out, drafted.id) : drafted;
  const draft = await presentDraft(baton, handoff);
  const { id, budget, writer } = draft;
  const { brief, tokens } = options.portable ? await portableOf(baton, handoff) : draft;
  // The checks are of a launch on this machine.
  const checks = options.portable ? [] : draft.checks;
  const fallback = fallbackWarning(handoff);
  const notes = [
    ...checks.flatMap(({ level, message }) => (level === 'ok' ? [] : message)),
    ...(fallback ? [fallback] : []),
  ];
  const runsElsewhere = options.fromAgent && !(isLaunched && handoff.target.terminal === HERE);
  const details = ({ warnings }: Pick<Launched, 'warnings'>): object => ({
    brief,
    tokens,
    budget,
    writer,
    warnings: [...notes, ...warnings],
    ...(runsElsewhere && { command: null }),
  });

  if (isLaunched) {
    // A review shows them itself, and a launch that is blocked fails with its own message.
    const isBlocked = checks.some(({ level }) => level === 'block');
    if (!isBlocked && (isFinal || !handoff.review)) for (const note of notes) out.warn(note);
    return startHandoff(baton, out, handoff, details);
  }

  const shown = options.print ? undefined : await showInDashboard(config, id);
  const warnings = shown?.warnings ?? [];
  const result = { id, status: handoff.status, command: launchCommand(baton, id), ...details({ warnings }) };
  out.result(result, () => (shown ? `Review the draft at ${shown.url}` : out.paint(brief)));
  for (const warning of [...notes, ...warnings]) out.warn(warning);
  return 0;
}
