import { codeOf } from '@baton/session';

/** The SQLite or system error code, also when Drizzle has wrapped the error. */
export const causeCode = (error: unknown): string =>
  codeOf(error) ?? (error instanceof Error && error.cause ? causeCode(error.cause) : '');

export const isRefusedWrite = (error: unknown): boolean =>
  /^(SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS)/.test(causeCode(error));
