import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { shellLine } from '@baton/session';
import { control, isInstalled, query } from '../shared/programs.ts';
import type { Argv, Direction, Host, Opening, Pane, Terminal } from '../terminal.ts';

const SPLIT_FLAGS: Record<Direction, string> = { right: '-h', left: '-hb', down: '-v', up: '-vb' };

/** tmux expands `#` in folders and names, and `#(…)` would run a command. */
const literal = (text: string): string => text.replace(/#+\[?/g, (run) => (run.endsWith('[') ? run : run + run));

/** tmux takes an argument's final `;` for the end of the command. */
const protect = (argument: string): string => argument.replace(/;$/, '\\;');

const command = (pane: Pane | undefined, args: string[]): Argv => [
  'tmux',
  // Without it, tmux prints `_` for anything but ASCII where no locale is set.
  '-u',
  ...(pane?.server ? ['-S', pane.server] : []),
  ...args.map(protect),
];

async function open({ argv, cwd, title, placement, background, origin }: Opening, host: Host): Promise<string[]> {
  // With no TMUX_PANE to go by, tmux takes the active pane of the session that was used last.
  const outside = { ...host, env: { ...host.env, TMUX: undefined, TMUX_PANE: undefined } };
  const run = (...args: string[]): Promise<string> => control(command(origin, args), outside);
  const target = origin?.id ? ['-t', origin.id] : [];
  const where = await run('display-message', '-p', ...target, '#{pane_id} #{window_id}');
  const [pane = '', window = ''] = where.split(' ');
  // tmux gives a lone argument to a shell.
  const start = ['-c', literal(cwd), '--', ...(argv.length > 1 ? argv : ['env', ...argv])];

  if (placement === 'replace') {
    await run('respawn-pane', '-k', '-t', pane, ...start);
    return [];
  }
  const create =
    placement === 'tab' || placement === 'window'
      ? ['new-window', '-a', '-t', window, '-n', literal(title)]
      : ['split-window', SPLIT_FLAGS[placement], '-t', pane];
  const created = await run(...create, ...(background ? ['-d'] : []), '-P', '-F', '#{window_id}', ...start);
  // A split takes the focus within its window only, and the user may have moved to another.
  if (!background) await query(command(origin, ['select-window', '-t', created]), outside);
  return [];
}

export const tmux: Terminal = {
  name: 'tmux',
  label: 'tmux',
  variables: ['TMUX', 'TMUX_PANE'],
  detect: (env) => (env.TMUX ? { id: env.TMUX_PANE, server: env.TMUX.replace(/,\d+,-?\d+$/, '') } : undefined),
  isAvailable: async (host, origin) => Boolean(await query(command(origin, ['list-sessions']), host)),
  placements: () => ['right', 'left', 'up', 'down', 'tab', 'replace'],
  open,

  async inspect(pane, host) {
    const format = '#{pane_id} #{pane_pid} #{pane_current_path}';
    const answer = await query(command(pane, ['display-message', '-p', '-t', pane.id ?? '', format]), host);
    const [, id, pid, cwd] = /^(%\d+) (\d+) (.*)$/s.exec(answer ?? '') ?? [];
    return id && id === pane.id ? { pid: Number(pid), cwd } : undefined;
  },

  async focus(pane, host) {
    const run = (name: string): Promise<string | undefined> => query(command(pane, [name, '-t', pane.id ?? '']), host);
    if (!pane.id || (await run('select-window')) === undefined) return false;
    await run('select-pane');
    // This brings a client over from another session, and fails where none is attached.
    await run('switch-client');
    return true;
  },

  type: (text, pane, host) => control(command(pane, ['send-keys', '-t', pane.id ?? '', '-l', '--', text]), host),

  announce(text, pane, host) {
    const target = pane.id ? ['-t', pane.id] : [];
    // With no delay it stays until a key is pressed. tmux takes `%` for the start of a time format.
    return query(command(pane, ['display-message', '-d', '0', ...target, literal(text).replaceAll('%', '%%')]), host);
  },

  hotkeys(hotkeys, host, home) {
    if (!isInstalled('tmux', host)) return undefined;
    const modern = join(host.env.XDG_CONFIG_HOME ?? join(home, '.config'), 'tmux/tmux.conf');
    const file = existsSync(modern) ? modern : join(home, '.tmux.conf');
    const bindings = hotkeys.map(({ letter, argv }) => {
      // Only run-shell expands the pane's id, so it is what opens the popup.
      const popup = literal(shellLine(['tmux', 'display-popup', '-EE', '-w', '80%', '-h', '70%', ...argv]));
      return shellLine(['bind-key', '-T', 'baton', letter, 'run-shell', '-b', `${popup} --pane #{pane_id} || true`]);
    });
    const keys = hotkeys.map(({ letter, purpose }) => `${letter}: ${purpose}`).join(', ');
    return {
      file,
      text: ['bind-key B switch-client -T baton', ...bindings].join('\n'),
      usage: `The prefix and Shift+B, then ${keys}. To load them now: ${shellLine(['tmux', 'source-file', file])}`,
    };
  },
};
