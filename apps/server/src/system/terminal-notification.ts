import { execFile } from 'node:child_process';
import { constants, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { terminalNotification } from '@baton/agents';

/** Asks the terminal that a process runs in for a desktop notification. One with no terminal is passed over. */
export async function notifyTerminalOf(pid: number, text: string): Promise<void> {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'tty=', '-p', String(pid)]);
  const device = stdout.trim();
  if (device.startsWith('?')) return;
  await writeFile(`/dev/${device}`, terminalNotification(text), { flag: constants.O_WRONLY | constants.O_NOCTTY });
}
