import { type ErrorCode, FAILURE_KINDS, type FailureKind } from './error-codes.ts';

/** A failure that the user can act on. Its message is the problem and then the remedy. */
export class BatonError extends Error {
  readonly code: ErrorCode;
  readonly kind: FailureKind;
  readonly problem: string;
  /** Apart from the problem, so that a door with a better remedy, such as a flag or a prompt, can give that. */
  readonly remedy: string;

  constructor(code: ErrorCode, problem: string, remedy = '', options?: ErrorOptions) {
    super(`${problem}${problem.endsWith('\n') ? '' : ' '}${remedy}`.trimEnd(), options);
    this.code = code;
    this.kind = FAILURE_KINDS[code];
    this.problem = problem;
    this.remedy = remedy;
  }

  withRemedy(remedy: string): BatonError {
    return new BatonError(this.code, this.problem, remedy, { cause: this.cause });
  }
}

export const usageError = (problem: string, remedy?: string): BatonError => new BatonError('usage', problem, remedy);

export const hasCode = (error: unknown, ...codes: ErrorCode[]): error is BatonError =>
  error instanceof BatonError && codes.includes(error.code);

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The `code` of a system or SQLite error, such as `ENOENT`. */
export const codeOf = (error: unknown): string | undefined =>
  error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
