import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { OPPOSITE } from '../shared/directions.ts';
import { control, query } from '../shared/programs.ts';
import type { Host, Opening, Pane, Terminal } from '../terminal.ts';

type Action = (...args: string[]) => Promise<string>;

/** Bounds the search for a pane, should the user be moving the focus at the same time. */
const MAX_STEPS = 50;

/** The named session or, from outside zellij, the only one. */
async function findSession(origin: Pane | undefined, host: Host): Promise<string | undefined> {
  const listing = (await query(['zellij', 'list-sessions', '--no-formatting'], host)) ?? '';
  const running = listing
    .split('\n')
    .filter((line) => line.includes(' [Created') && !line.includes('EXITED'))
    .map((line) => line.slice(0, line.indexOf(' [Created')));
  return running.find((name) => name === origin?.server) ?? (running.length === 1 ? running[0] : undefined);
}

const actionIn =
  (session: string, host: Host): Action =>
  (...args) =>
    control(['zellij', '--session', session, 'action', ...args], host);

const focusedPane = async (action: Action): Promise<string | undefined> =>
  /\b(?:terminal|plugin)_\d+/.exec(await action('list-clients'))?.[0];

/** Before version 0.44 zellij acts only on the focused pane, so the focus has to be walked to it. */
async function focusPane(action: Action, wanted: string): Promise<boolean> {
  const seen = new Set<string>();
  let searchedTab = false;
  for (let step = 0; step < MAX_STEPS; step++) {
    const pane = await focusedPane(action);
    if (pane === wanted) return true;
    if (!pane || (searchedTab && seen.has(pane))) return false;
    searchedTab = seen.has(pane);
    seen.add(pane);
    await action(searchedTab ? 'go-to-next-tab' : 'focus-next-pane');
  }
  return false;
}

/** KDL's strings take JSON's escapes, but for control characters. */
const kdl = (text: string): string =>
  JSON.stringify(text).replace(/\\(?:u([\da-f]{4})|.)/g, (all, code) => (code ? `\\u{${code}}` : all));

async function openTab(action: Action, { argv: [program, ...args], cwd, title }: Opening): Promise<void> {
  const layout = `layout {
    pane size=1 borderless=true { plugin location="zellij:tab-bar"; }
    pane command=${kdl(program)} name=${kdl(title)} close_on_exit=true focus=true { args ${args.map(kdl).join(' ')}; }
    pane size=1 borderless=true { plugin location="zellij:status-bar"; }
  }`;
  const folder = mkdtempSync(join(tmpdir(), 'baton-'));
  try {
    writeFileSync(join(folder, 'tab.kdl'), layout);
    await action('new-tab', `--name=${title}`, '--cwd', cwd, '--layout', join(folder, 'tab.kdl'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function open(opening: Opening, host: Host): Promise<string[]> {
  const { argv, cwd, title, placement, background, origin } = opening;
  const session = await findSession(origin, host);
  if (!session) throw new Error('Baton cannot tell which session to use; run `baton identify` inside it');
  const action = actionIn(session, host);
  const focused = await focusedPane(action);
  const warnings: string[] = [];

  if (placement === 'tab' || placement === 'window' || placement === 'replace') {
    await openTab(action, opening);
  } else {
    if (origin?.id && origin.server === session && !(await focusPane(action, `terminal_${origin.id}`))) {
      warnings.push('The zellij pane that this came from is gone, so Baton used the active one.');
    }
    // zellij accepts left and up, but opens right and down.
    const before = placement === 'left' || placement === 'up';
    const direction = before ? OPPOSITE[placement] : placement;
    await action(
      'new-pane',
      '--direction',
      direction,
      `--name=${title}`,
      '--cwd',
      cwd,
      '--close-on-exit',
      '--',
      ...argv,
    );
    if (before) await action('move-pane', placement);
  }
  if (background && focused) await focusPane(action, focused);
  return warnings;
}

export const zellij: Terminal = {
  name: 'zellij',
  label: 'zellij',
  variables: ['ZELLIJ', 'ZELLIJ_SESSION_NAME', 'ZELLIJ_PANE_ID'],
  detect: (env) => (env.ZELLIJ_SESSION_NAME ? { id: env.ZELLIJ_PANE_ID, server: env.ZELLIJ_SESSION_NAME } : undefined),
  isAvailable: async (host, origin) => (await findSession(origin, host)) !== undefined,
  placements: () => ['right', 'left', 'up', 'down', 'tab'],
  open,
  focus: ({ id, server = '' }, host) => focusPane(actionIn(server, host), `terminal_${id}`),
};
