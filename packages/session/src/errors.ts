/** What went wrong, broadly. It decides the HTTP status and the exit code. */
export type FailureKind = 'usage' | 'not-found' | 'conflict' | 'unavailable';

/** A failure that the user can act on. Its message gives the cause and the remedy in one or two lines. */
export class BatonError extends Error {
  readonly kind: FailureKind;
  /** Stable, in snake case, for programs to match on. */
  readonly code: string;

  constructor(kind: FailureKind, code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.kind = kind;
    this.code = code;
  }
}

export const usageError = (message: string): BatonError => new BatonError('usage', 'usage', message);

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The `code` of a system or SQLite error, such as `ENOENT`. */
export const codeOf = (error: unknown): string | undefined =>
  error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
