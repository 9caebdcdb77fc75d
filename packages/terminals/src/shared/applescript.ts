import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '@baton/session';
import type { Host } from '../terminal.ts';
import { control } from './programs.ts';

const PERMISSION_REFUSED = /\(-174[34]\)/;
/** The script did not compile, so the application's dictionary lacks one of its words. */
const UNKNOWN_WORD = /\(-274[01]\)/;

export interface Application {
  /** Its name on disk and its name in scripts can differ; this cannot. */
  bundleId: string;
  /** The first version that knows every word of its scripts. */
  since?: string;
}

export function hasApplication(name: string, { platform, env }: Host): boolean {
  const folders = ['/Applications', join(env.HOME ?? '/', 'Applications')];
  return platform === 'darwin' && folders.some((folder) => existsSync(join(folder, `${name}.app`)));
}

/**
 * A script whose `variables` are set from its arguments, so that nothing of the user's is ever part of its text.
 * Inside `tell`, a word of the application's dictionary cannot be a variable, so each is two words run together.
 */
export const scriptFor = ({ bundleId }: Application, lines: string[], variables: string[]): string[] => [
  'on run argv',
  ...variables.map((name, index) => `set ${name} to item ${index + 1} of argv`),
  `tell application id "${bundleId}"`,
  ...lines,
  'end tell',
  'end run',
];

export async function tell(
  app: Application,
  lines: string[],
  values: Record<string, string>,
  host: Host,
): Promise<string> {
  if (host.platform !== 'darwin') throw new Error('it runs on macOS only');
  const script = scriptFor(app, lines, Object.keys(values)).join('\n');
  try {
    return await control(['osascript', '-e', script, ...Object.values(values)], host);
  } catch (cause) {
    if (PERMISSION_REFUSED.test(messageOf(cause))) {
      throw new Error('macOS refused; allow it in System Settings > Privacy & Security > Automation', { cause });
    }
    if (app.since && UNKNOWN_WORD.test(messageOf(cause))) {
      throw new Error(`that needs version ${app.since} or later`, { cause });
    }
    throw cause;
  }
}

/** The lines for each of these, nested in this order, as in `repeat with aTab in tabs of aWindow`. */
export const forEach = (loops: string[], lines: string[]): string[] => [
  ...loops.map((loop) => `repeat with ${loop}`),
  ...lines,
  ...loops.map(() => 'end repeat'),
];

/** Runs `found` for the first of them where `condition` holds, and returns `true`. It prints nothing if there is none. */
export const forFirst = (loops: string[], condition: string, found: string[]): string[] =>
  forEach(loops, [`if ${condition} then`, ...found, 'return true', 'end if']);
