import { BatonError, codeOf, hasCode, messageOf } from '@baton/session';
import { isDamage, suspectDamage } from '@baton/store/damage';

const MACHINE_FAULT = /^(ENOSPC|EDQUOT|EFBIG|SQLITE_)/;

/** Whether the same work may succeed later, with nothing changed but the disk or the databases. */
export const isMachineFault = (error: unknown): boolean =>
  hasCode(error, 'interrupted', 'read_only', 'database_damaged', 'database_unavailable') ||
  [error, error instanceof Error && error.cause].some((each) => MACHINE_FAULT.test(codeOf(each) ?? ''));

/** Faults of the machine that can strike anywhere. Anything else unforeseen is a fault in Baton. */
export function explain(error: unknown, dataFolder: string): BatonError | undefined {
  if (error instanceof BatonError) return error;
  const cause = error instanceof Error && error.cause ? error.cause : error;
  const code = codeOf(error) ?? codeOf(cause) ?? '';

  if (isDamage(error)) return suspectDamage(dataFolder);
  if (/^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_IOERR)/.test(code)) {
    const problem = `Baton could not write to ${dataFolder}: the disk is full or failing.`;
    return new BatonError('disk_full', problem, 'Free some space and try again.');
  }
  if (/^(SQLITE_READONLY|SQLITE_CANTOPEN)/.test(code)) {
    const remedy = 'Run this outside the sandbox, or set BATON_HOME to a writable folder.';
    return new BatonError('read_only', `${dataFolder} is read-only here.`, remedy);
  }
  if (/^(EROFS|EACCES|EPERM|ENOTDIR|EEXIST)$/.test(code)) {
    return new BatonError('no_access', `${messageOf(error)}.`, 'Check that path and its permissions.');
  }
  if (code.startsWith('SQLITE_BUSY')) {
    return new BatonError('busy', `Another Baton process has kept a database in ${dataFolder} locked.`, 'Try again.');
  }
  return undefined;
}
