import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '@baton/session';
import type { Host } from '../terminal.ts';
import { control } from './programs.ts';

const PERMISSION_REFUSED = '-1743';

export function hasApplication(name: string, { platform, env }: Host): boolean {
  const folders = ['/Applications', join(env.HOME ?? '/', 'Applications')];
  return platform === 'darwin' && folders.some((folder) => existsSync(join(folder, `${name}.app`)));
}

/** Runs a script with `values` as its `argv`, so that nothing of the user's is ever part of its text. */
export async function tell(application: string, lines: string[], values: string[], host: Host): Promise<string> {
  if (host.platform !== 'darwin') throw new Error('it runs on macOS only');
  const script = ['on run argv', `tell application "${application}"`, ...lines, 'end tell', 'end run'].join('\n');
  try {
    return await control(['osascript', '-e', script, ...values], host);
  } catch (cause) {
    if (!messageOf(cause).includes(PERMISSION_REFUSED)) throw cause;
    throw new Error('macOS refused; allow it in System Settings > Privacy & Security > Automation', { cause });
  }
}
