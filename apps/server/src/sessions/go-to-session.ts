import { listProcesses, type Process } from '@baton/agents';
import { processTable, ttyOf } from '@baton/agents/process-table';
import type { Whereabouts } from '@baton/contract';
import { BatonError, messageOf } from '@baton/session';
import type { IndexedSession } from '@baton/store';
import { describeTerminal, focusPane, inspectPane, type Pane } from '@baton/terminals';
import type { Baton } from '../baton.ts';
import { paneIn, terminalHost } from '../machine/panes.ts';
import { DASHBOARD } from '../machine/terminal-names.ts';
import { ancestorsOf, isSharedServer } from '../system/process-tree.ts';
import { processesRunning } from './running-sessions.ts';

/** The variables of a process name its pane, whoever started it. `family` is it and those above it. */
async function paneOf({ agents, config }: Baton, family: Process[]): Promise<Pane | undefined> {
  const [own] = family;
  // A shared server, like an editor that was started from a pane, has the variables of a pane that it is not in.
  if (!own || family.some((each) => isSharedServer(agents, each))) return undefined;
  const pane = family.map(({ pid }) => paneIn(processTable.environmentOf(pid))).find(Boolean);
  if (!pane || pane.terminal === DASHBOARD) return pane;
  const first = (await inspectPane(pane, terminalHost(config)))?.pid;
  return first && !family.some(({ pid }) => pid === first) ? undefined : { ...pane, tty: ttyOf(own.pid) };
}

async function focus({ config }: Baton, pane: Pane, ref: string): Promise<Whereabouts> {
  if (pane.terminal === DASHBOARD) return { terminal: DASHBOARD, terminalId: pane.id ?? null };
  const host = terminalHost(config);
  const problem = `${ref} runs in ${describeTerminal(pane.terminal, host).label}, but Baton could not bring it forward`;
  const isFocused = await focusPane(pane, host).catch((cause: unknown) => {
    throw new BatonError('cannot_focus', `${problem}: ${messageOf(cause)}.`, undefined, { cause });
  });
  if (isFocused) return { terminal: pane.terminal, terminalId: null };
  throw new BatonError('cannot_focus', `${problem}.`, pane.tty && `Its terminal is ${pane.tty}.`);
}

/** Gives the keyboard to the pane that a session runs in. A tab of the dock is for the page to show. */
export async function goToSession(baton: Baton, session: IndexedSession): Promise<Whereabouts> {
  const pids = processesRunning(baton, session);
  if (pids.length === 0) {
    throw new BatonError(
      'not_running',
      `${session.ref} is not running.`,
      `\`baton resume ${session.ref}\` continues it.`,
    );
  }
  const processes = listProcesses();
  for (const pid of pids) {
    const pane = await paneOf(baton, ancestorsOf(pid, processes));
    if (pane) return focus(baton, pane, session.ref);
  }
  throw new BatonError('cannot_focus', `${session.ref} runs as process ${pids[0]}, in no terminal that Baton knows.`);
}
