import { uptime } from 'node:os';
import { codeOf } from '@baton/session';

/** Uptime and the clock drift apart a little, so the time of boot is known only roughly. */
const BOOT_TIME_SLACK_MS = 60_000;

/** Whether a process that was running at `seenAt` still is. After a reboot, its id may be someone else's. */
export function isAlive(pid: number, seenAt: number): boolean {
  if (seenAt < Date.now() - uptime() * 1000 - BOOT_TIME_SLACK_MS) return false;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
