import { isDeepStrictEqual } from 'node:util';
import type { Argv } from '@baton/agents';
import type { HandoffRow } from '@baton/store';
import { type OpenRequest, openInTerminal } from '@baton/terminals';
import type { Dock } from '@baton/terminals/dock';
import type { Baton, DockLabel, DockPort, Placed } from '../../baton.ts';
import { paneFor, terminalHost } from '../../machine/panes.ts';
import { DASHBOARD, HERE } from '../../machine/terminal-names.ts';
import { sourceKey } from '../../sessions/lineage.ts';
import { workingFolder } from '../folders.ts';
import { findHandoff } from '../handoff-status.ts';
import { launchCommand } from './launch-command.ts';

/** Replacing ends what runs in a pane, so it is done only to the one that asked. */
const replacesOrigin = ({ target, origin }: HandoffRow): boolean =>
  target.placement === 'replace' && origin?.terminal === target.terminal;

/** Another handoff that takes the same pane: one that was asked for later, or that has started since this one was. */
export const rivalOf = ({ store }: Baton, handoff: HandoffRow): HandoffRow | undefined =>
  store.handoffs
    .from(sourceKey(handoff))
    .filter((other) => other.id !== handoff.id && other.status !== 'draft')
    .filter((other) => replacesOrigin(other) && isDeepStrictEqual(other.origin, handoff.origin))
    .find(({ startedAt, createdAt }) => (startedAt ?? createdAt) > handoff.createdAt);

/** The port of the process that holds the dock. */
export const localDock = (baton: Baton, dock: Dock<DockLabel>): DockPort => ({
  async open(handoffId) {
    const handoff = findHandoff(baton, handoffId);
    const { title, target, origin } = handoff;
    const label = { handoffId, agent: target.agent, title, background: target.background };
    const tab =
      dock.list().find((open) => open.label.handoffId === handoffId && open.exitCode === null) ??
      dock.open({ argv: launchCommand(baton, handoffId), cwd: workingFolder(handoff), env: baton.config.env, label });
    const replaced = replacesOrigin(handoff) && !handoff.review && dock.list().find((open) => open.id === origin?.id);
    if (replaced) dock.close(replaced.id);
    return { terminalId: tab.id, warnings: [] };
  },
});

async function openInPane({ config }: Baton, handoff: HandoffRow, argv: Argv): Promise<Placed> {
  const { terminal, placement, background } = handoff.target;
  const cwd = workingFolder(handoff);
  const origin = paneFor(config, terminal, handoff.origin);
  const request = { terminal, argv, cwd, title: handoff.title, background, origin, placement: placement ?? undefined };
  const open = async (change: Partial<OpenRequest>): Promise<Placed> => {
    const { warnings } = await openInTerminal({ ...request, ...change }, terminalHost(config));
    return { terminalId: null, warnings };
  };

  if (placement !== 'replace') return open({});
  if (!replacesOrigin(handoff)) return open({ placement: undefined });
  // The caller lives on until the user accepts, so that cancelling loses nothing.
  if (handoff.review) return open({ placement: 'down', keepOpen: false, argv: [...argv, '--review-only'] });
  return open({});
}

/** Starts a launch command in the terminal that the handoff names. */
export async function placeLaunch(baton: Baton, handoff: HandoffRow, argv: Argv): Promise<Placed> {
  const { terminal } = handoff.target;
  if (terminal === HERE) return { terminalId: null, warnings: [] };
  return terminal === DASHBOARD ? baton.dock.open(handoff.id) : openInPane(baton, handoff, argv);
}
