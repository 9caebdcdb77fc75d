import { join } from 'node:path';
import { asFields, asList, asNumber, asString, type Fields, parseJson, shellLine } from '@baton/session';
import { control, hasDisplay, isInstalled, query, startWindow } from '../shared/programs.ts';
import { throughLoginShell } from '../shared/shell.ts';
import type { Argv, Host, Opening, Pane, PaneContents, Placement, Terminal } from '../terminal.ts';

const REMOTE_CONTROL_REMEDY = 'add "allow_remote_control socket-only" and "listen_on unix:/tmp/kitty" to kitty.conf';

const LAUNCH_FLAGS: Partial<Record<Placement, string>> = {
  right: '--location=vsplit',
  down: '--location=hsplit',
  left: '--location=before',
  tab: '--type=tab',
  window: '--type=os-window',
};

interface KittyWindow extends PaneContents {
  id: string;
  /** Whether kitty would give it the keyboard, which another program may have now. */
  focused: boolean;
  layout: string | undefined;
}

/** In kitty.conf a `$` starts a variable, unless it is doubled. */
const unexpanded = (line: string): string => line.replaceAll('$', () => '$$');

const remote = (socket: string, ...args: string[]): Argv => ['kitty', '@', '--to', socket, ...args];

/** `is_focused` is false throughout while another program has the keyboard. Older versions use the longer names. */
const isActive = (part: Fields): boolean =>
  (part.is_active ?? part.is_active_tab ?? part.is_active_window ?? part.is_focused) === true;

async function listWindows({ server }: Pane, host: Host): Promise<KittyWindow[]> {
  const listing = server && (await query(remote(server, 'ls'), host));
  const osWindows = asList(parseJson(listing || '[]')).map(asFields);
  const tabsOf = (osWindow: Fields | undefined): Fields[] => asList(osWindow?.tabs).map(asFields);
  const activeTab = tabsOf(osWindows.find(isActive) ?? osWindows[0]).find(isActive);
  return osWindows.flatMap(tabsOf).flatMap((tab) =>
    asList(tab.windows)
      .map(asFields)
      .map((window) => ({
        id: String(window.id),
        focused: tab.id === activeTab?.id && isActive(window),
        layout: asString(tab.layout),
        pid: asNumber(window.pid),
        cwd: asString(window.cwd),
      })),
  );
}

async function open({ argv, cwd, title, placement, background, origin }: Opening, host: Host): Promise<string[]> {
  const windows = origin ? await listWindows(origin, host) : [];
  const socket = origin?.server;
  if (!socket || windows.length === 0) {
    await startWindow(['kitty', '--directory', '.', `--title=${title}`, ...argv], cwd, host);
    return placement === 'window' ? [] : [`kitty opened a window. For splits and tabs, ${REMOTE_CONTROL_REMEDY}.`];
  }

  const run = (...args: string[]): Promise<string> => control(remote(socket, ...args), host);
  const focused = windows.find((window) => window.focused);
  const beside = windows.find(({ id }) => id === origin.id) ?? focused;
  const splits = placement !== 'tab' && placement !== 'window';
  // `--match` picks only the tab: what is split is its active window.
  const moves = splits && beside !== undefined && beside !== focused;
  if (moves) await run('focus-window', '--match', `id:${beside.id}`);
  await run(
    'launch',
    ...(beside ? ['--match', `window_id:${beside.id}`] : []),
    LAUNCH_FLAGS[placement] ?? '--type=window',
    `--title=${title}`,
    ...(background ? ['--keep-focus'] : []),
    '--',
    // The command enters its folder by itself. kitty's own --cwd would expand `$NAME` in the folder's name.
    ...argv,
  );
  if (moves && background && focused) await run('focus-window', '--match', `id:${focused.id}`);
  return splits && beside && beside.layout !== 'splits'
    ? [
        `kitty placed the pane by its "${beside.layout}" layout. Directions need "enabled_layouts splits" in kitty.conf.`,
      ]
    : [];
}

export const kitty: Terminal = {
  name: 'kitty',
  label: 'kitty',
  variables: ['KITTY_WINDOW_ID', 'KITTY_LISTEN_ON'],
  detect: (env) => (env.KITTY_WINDOW_ID ? { id: env.KITTY_WINDOW_ID, server: env.KITTY_LISTEN_ON } : undefined),
  isAvailable: async (host) => isInstalled('kitty', host) && (host.platform === 'darwin' || hasDisplay(host)),
  placements: (_, origin) => (origin?.server ? ['right', 'left', 'down', 'tab', 'window'] : ['window']),
  morePlacements: `For splits to the right, left or down and for tabs, ${REMOTE_CONTROL_REMEDY}.`,
  open,

  async inspect(pane, host) {
    // Without remote control there is no way to ask, which does not mean that the pane is gone.
    if (!pane.server) return {};
    const window = (await listWindows(pane, host)).find(({ id }) => id === pane.id);
    return window && { pid: window.pid, cwd: window.cwd };
  },

  async focus({ id, server }, host) {
    if (!server) throw new Error(`kitty has no remote control; ${REMOTE_CONTROL_REMEDY}`);
    return (await query(remote(server, 'focus-window', '--match', `id:${id}`), host)) !== undefined;
  },

  async type(text, { id, server }, host) {
    if (!server) throw new Error(`kitty has no remote control; ${REMOTE_CONTROL_REMEDY}`);
    await control(remote(server, 'send-text', '--match', `id:${id}`, '--', text.replaceAll('\\', '\\\\')), host);
  },

  hotkeys(hotkeys, host, home) {
    if (!isInstalled('kitty', host)) return undefined;
    const { env } = host;
    const folder = env.KITTY_CONFIG_DIRECTORY ?? join(env.XDG_CONFIG_HOME ?? join(home, '.config'), 'kitty');
    const maps = hotkeys.map(
      ({ letter, argv }) =>
        `map ctrl+shift+y>${letter} launch --type=overlay --cwd=current ${unexpanded(shellLine(throughLoginShell(argv)))} --pane @active-kitty-window-id`,
    );
    const keys = hotkeys.map(({ letter, purpose }) => `${letter}: ${purpose}`).join(', ');
    const usage = `Ctrl+Shift+Y, then ${keys}. For splits, ${REMOTE_CONTROL_REMEDY}.`;
    return { file: join(folder, 'kitty.conf'), text: maps.join('\n'), usage };
  },
};
