import { BatonError, messageOf, oneLine, printable, shellLine } from '@baton/session';
import { currentPane, TERMINALS, terminalNamed, withoutPane } from './registry.ts';
import { requireFolder } from './shared/folder.ts';
import { cmdLine, followedBy, inFolder, throughLoginShell } from './shared/shell.ts';
import type { Argv, Host, Pane, PaneContents, Placement, Terminal } from './terminal.ts';

export interface TerminalInfo {
  name: string;
  label: string;
  /** The default comes first. */
  placements: [Placement, ...Placement[]];
}

export interface OpenRequest {
  terminal: string;
  argv: Argv;
  cwd: string;
  title: string;
  placement?: Placement;
  background: boolean;
  /** The pane that the request came from. One of another terminal is ignored. */
  origin?: Pane;
  /** Whether a shell stays in the pane when the command ends. It does by default. */
  keepOpen?: boolean;
}

export interface Opened {
  placement: Placement;
  warnings: string[];
}

function originIn(terminal: Terminal, origin: Pane | undefined, { env }: Host): Pane | undefined {
  if (origin?.terminal === terminal.name) return origin;
  const own = terminal.detect(env);
  return own && { terminal: terminal.name, ...own };
}

/** The calling pane. Where only the focus can tell, it must be asked for at once, before the user moves on. */
export async function capturePane(host: Host): Promise<Pane | undefined> {
  const pane = currentPane(host);
  return pane && { ...pane, id: pane.id ?? (await terminalNamed(pane.terminal).focusedPane?.(host)) };
}

export function describeTerminal(name: string, host: Host, origin?: Pane): TerminalInfo {
  const terminal = terminalNamed(name);
  return { name, label: terminal.label, placements: terminal.placements(host, originIn(terminal, origin, host)) };
}

export async function availableTerminals(host: Host, origin?: Pane): Promise<TerminalInfo[]> {
  const available = await Promise.all(TERMINALS.map((each) => each.isAvailable(host, originIn(each, origin, host))));
  return TERMINALS.filter((_, index) => available[index]).map(({ name }) => describeTerminal(name, host, origin));
}

/** The placement to use, or a usage error if the terminal cannot do the one asked for. */
export function choosePlacement(name: string, asked: Placement | undefined, host: Host, origin?: Pane): Placement {
  const { label, placements: possible } = describeTerminal(name, host, origin);
  if (!asked || possible.includes(asked)) return asked ?? possible[0];
  const message = `${label} cannot do the placement "${asked}". It can do: ${possible.join(', ')}.`;
  throw new BatonError('placement_unsupported', message, terminalNamed(name).morePlacements);
}

export async function inspectPane(pane: Pane, host: Host): Promise<PaneContents | undefined> {
  return terminalNamed(pane.terminal).inspect?.(pane, host);
}

export async function typeInPane(text: string, pane: Pane, host: Host): Promise<void> {
  const { label, type } = terminalNamed(pane.terminal);
  if (!type) throw new BatonError('terminal_cannot_type', `Baton cannot type into a pane of ${label}.`);
  await type(oneLine(printable(text)), pane, host);
}

/** Does nothing in a terminal that has no way to. */
export async function announceInPane(text: string, pane: Pane, host: Host): Promise<void> {
  await terminalNamed(pane.terminal).announce?.(oneLine(printable(text)), pane, host);
}

/** Gives a pane the keyboard. False if its terminal has no way to, or no longer has the pane. */
export async function focusPane(pane: Pane, host: Host): Promise<boolean> {
  return (await terminalNamed(pane.terminal).focus?.(pane, host)) ?? false;
}

const leavingShell = (argv: Argv, { platform }: Host): Argv =>
  platform === 'win32' ? ['cmd.exe', '/k', 'call', ...argv] : followedBy(argv, `exec "\${SHELL:-/bin/sh}"`);

function paneCommand({ argv, cwd, keepOpen = true }: OpenRequest, terminal: Terminal, host: Host): Argv {
  const command = keepOpen ? leavingShell(argv, host) : argv;
  // The folder is entered after the profile, which may change it.
  return host.platform === 'win32' || terminal.startsLoginShell ? command : throughLoginShell(inFolder(command, cwd));
}

async function isGone(terminal: Terminal, pane: Pane | undefined, host: Host): Promise<boolean> {
  return Boolean(pane?.id && terminal.inspect && !(await terminal.inspect(pane, host)));
}

export async function openInTerminal(request: OpenRequest, host: Host): Promise<Opened> {
  const { cwd, title, background } = request;
  const terminal = terminalNamed(request.terminal);
  let placement = choosePlacement(terminal.name, request.placement, host, request.origin);
  requireFolder(cwd);

  const warnings: string[] = [];
  let origin = originIn(terminal, request.origin, host);
  if (origin && (await isGone(terminal, origin, host))) {
    warnings.push(`The ${terminal.label} pane that this came from is gone, so Baton used the active one.`);
    origin = { ...origin, id: undefined };
  }
  // Replacing ends what runs in a pane, so it is never done to one that merely happens to be active.
  if (placement === 'replace' && !origin?.id) {
    warnings.push('There is no pane to replace, so Baton opened a new one.');
    placement = choosePlacement(terminal.name, undefined, host, origin);
  }

  try {
    const argv = paneCommand(request, terminal, host);
    const own = Object.fromEntries(terminal.variables.map((name) => [name, host.env[name]]));
    const outside = { ...host, env: { ...withoutPane(host.env), ...own } };
    warnings.push(...(await terminal.open({ argv, cwd, title, placement, background, origin }, outside)));
    return { placement, warnings };
  } catch (cause) {
    const reason = messageOf(cause).replace(/\.$/, '');
    const byHand =
      host.platform === 'win32'
        ? `in Command Prompt: ${cmdLine(request.argv)}`
        : `in any terminal: ${shellLine(request.argv)}`;
    throw new BatonError('terminal_failed', `Could not open ${terminal.label}: ${reason}.\n`, `Run this ${byHand}`, {
      cause,
    });
  }
}
