import querystring from 'node:querystring';
import { asFields, asList, asNumber, asString, parseJson } from '@baton/session';
import { control, isInstalled, query, startWindow } from '../shared/programs.ts';
import { throughLoginShell } from '../shared/shell.ts';
import type { Direction, Host, Opening, Pane, Terminal } from '../terminal.ts';

const SPLIT_FLAGS: Record<Direction, string> = { right: '--right', left: '--left', up: '--top', down: '--bottom' };

/** WezTerm takes its instance and its default pane from the environment. */
const reaching = (pane: Pane | undefined, host: Host): Host => ({
  ...host,
  env: { ...host.env, WEZTERM_UNIX_SOCKET: pane?.server, WEZTERM_PANE: undefined },
});

async function list(what: 'list' | 'list-clients', host: Host): Promise<Record<string, unknown>[]> {
  const listing = await query(['wezterm', 'cli', '--no-auto-start', what, '--format', 'json'], host);
  return asList(parseJson(listing ?? '[]')).map(asFields);
}

async function open({ argv, cwd, placement, background, origin }: Opening, outer: Host): Promise<string[]> {
  const host = reaching(origin, outer);
  // A client that has not been given the keyboard yet has no focused pane.
  const clients = await list('list-clients', host);
  const focused =
    clients.flatMap(({ focused_pane_id }) => asNumber(focused_pane_id)?.toString() ?? [])[0] ?? origin?.id;
  if (clients.length === 0 || focused === undefined) {
    await startWindow(['wezterm', 'start', '--cwd', cwd, '--', ...argv], cwd, host);
    return placement === 'window' ? [] : ['WezTerm was not running, so Baton opened a window.'];
  }

  const create =
    placement === 'tab' || placement === 'window' || placement === 'replace'
      ? ['spawn', ...(placement === 'window' ? ['--new-window'] : [])]
      : ['split-pane', SPLIT_FLAGS[placement]];
  const beside = ['--pane-id', origin?.id ?? focused];
  const created = await control(['wezterm', 'cli', ...create, ...beside, '--cwd', cwd, '--', ...argv], host);
  await query(['wezterm', 'cli', 'activate-pane', '--pane-id', background ? focused : created], host);
  return [];
}

export const wezterm: Terminal = {
  name: 'wezterm',
  label: 'WezTerm',
  variables: ['WEZTERM_PANE', 'WEZTERM_UNIX_SOCKET'],
  detect: (env) => (env.WEZTERM_PANE ? { id: env.WEZTERM_PANE, server: env.WEZTERM_UNIX_SOCKET } : undefined),
  isAvailable: async (host) => isInstalled('wezterm', host),
  placements: () => ['right', 'left', 'up', 'down', 'tab', 'window'],
  open,

  async inspect(pane, host) {
    const found = (await list('list', reaching(pane, host))).find(({ pane_id }) => String(pane_id) === pane.id);
    const url = asString(found?.cwd) ?? '';
    return found && { cwd: URL.canParse(url) ? querystring.unescape(new URL(url).pathname) : undefined };
  },

  focus: async (pane, host) =>
    (await query(
      ['wezterm', 'cli', '--no-auto-start', 'activate-pane', '--pane-id', pane.id ?? ''],
      reaching(pane, host),
    )) !== undefined,

  type: (text, pane, host) =>
    control(['wezterm', 'cli', 'send-text', '--pane-id', pane.id ?? '', '--', text], reaching(pane, host)),

  hotkeys(hotkeys, host) {
    if (!isInstalled('wezterm', host)) return undefined;
    const bindings = hotkeys.map(({ letter, argv }) => {
      const args = [...throughLoginShell(argv), '--pane'].map((argument) => JSON.stringify(argument)).join(', ');
      return [
        `table.insert(config.keys, { key = '${letter}', mods = 'CTRL|ALT', action = wezterm.action_callback(function(_, pane)`,
        `  pane:split { direction = 'Bottom', args = { ${args}, tostring(pane:pane_id()) } }`,
        'end) })',
      ].join('\n');
    });
    const keys = hotkeys.map(({ letter, purpose }) => `Ctrl+Alt+${letter.toUpperCase()}: ${purpose}`).join(', ');
    const usage = `${keys}. Paste this into wezterm.lua, above "return config".`;
    return { text: ['config.keys = config.keys or {}', ...bindings].join('\n'), usage };
  },
};
