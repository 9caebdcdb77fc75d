import type { Argv, ConfigEdit } from '@baton/agents';
import { type Hotkey, type HotkeyConfig, TERMINALS } from '@baton/terminals';
import type { Config } from '../config.ts';
import { lastingCommand } from '../machine/launcher.ts';
import { terminalHost } from '../machine/panes.ts';

const BEGIN = '# Added by `baton setup`; `baton setup --undo` removes it.';
const END = '# End of what Baton added.';

export type TerminalHotkeys = HotkeyConfig & { label: string };

const hotkeysFor = (baton: Argv): Hotkey[] => [
  { letter: 'h', purpose: 'hand off', argv: [...baton, 'handoff', 'current'] },
  { letter: 'f', purpose: 'fork', argv: [...baton, 'resume', 'current', '--fork'] },
  { letter: 'r', purpose: 'resume in another agent', argv: [...baton, 'resume', 'current', '--to', 'next'] },
  { letter: 'p', purpose: 'pick a session', argv: [...baton, 'pick'] },
];

export function offeredHotkeys(config: Config): TerminalHotkeys[] {
  return TERMINALS.flatMap(({ label, hotkeys }) => {
    const keys = hotkeys?.(hotkeysFor(lastingCommand(config)), terminalHost(config), config.home);
    return keys ? [{ ...keys, label }] : [];
  });
}

function replaceBlock(text: string, block: string): string | undefined {
  const start = text.indexOf(BEGIN);
  if (start === -1) return undefined;
  const end = text.indexOf(END, start);
  if (end === -1) throw new Error(`the line "${END}" is missing; put it back, or delete Baton's lines`);
  return text.slice(0, start) + block + text.slice(end + END.length).replace(/^\r?\n/, '');
}

/** The hotkeys as a marked block at the end of their terminal's configuration. */
export function hotkeyEdit({ file, label, text }: TerminalHotkeys): ConfigEdit[] {
  if (!file) return [];
  const block = `${BEGIN}\n${text}\n${END}\n`;
  return [
    {
      file,
      purpose: `hotkeys in ${label}`,
      add: (existing = '') => replaceBlock(existing, block) ?? existing.replace(/[^\n]$/, '$&\n') + block,
      remove(existing) {
        const rest = replaceBlock(existing, '');
        return rest === '' ? undefined : (rest ?? existing);
      },
    },
  ];
}
