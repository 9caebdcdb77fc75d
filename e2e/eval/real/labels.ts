/**
 * Model-labelled from the messages alone, before any rule was tried on them. Sessions are the ten longest, named by
 * the start of their file's SHA-256.
 */
export interface Labels {
  /** The user's messages that hold a rule which outlasts its turn. */
  rules: number[];
  /** Calls that failed or never finished and that the next agent should know of, each until a later message. */
  failures: [n: number, until: number][];
  /** Calls that test, build, lint or run the changed code. An edit with none after it is unverified. */
  checks: number[];
}

const END = Number.POSITIVE_INFINITY;
const numbers = (list: string): number[] => list.trim().split(/\s+/).map(Number);
const ABORTED_EDITS = Array.from({ length: 16 }, (_, index): [number, number] => [29 + index, 46]);

export const LABELS: Record<string, Labels> = {
  cf732619: {
    rules: [16, 218, 239, 319, 618, 625],
    failures: [...ABORTED_EDITS, [67, 184], [69, 184], [192, 194], [237, 239], [608, 610], [735, END], [744, END]],
    checks: numbers(`67 69 71 73 109 119 144 145 166 167 171 180 184 185 187 209 210 232 233 245 246 283 303 327 332 340
      344 348 353 364 373 378 383 391 395 407 413 417 422 449 450 451 455 456 466 471 482 522 533 557 579 593 612 622 631
      648 662 681 727 739 744`),
  },
  d378f3e4: { rules: [], failures: [], checks: numbers('27 34 77 82 93 105 115 123 126 128 132 181 183') },
  b00616fb: {
    rules: [],
    failures: [[70, 117]],
    checks: numbers('30 33 45 56 61 70 117 133 144 147 150 162 164 180 182'),
  },
  b88e3e8c: { rules: [], failures: [], checks: [] },
  '3f24d77e': { rules: [8], failures: [], checks: numbers('27 33 70 78 80 82 100 103 106 107 110 117 119 121') },
  '9ec4c4a5': { rules: [26, 35, 44], failures: [[90, END]], checks: [] },
  '67cb2f72': { rules: [], failures: [[2, 70]], checks: numbers('2 53 55 57 67 70') },
  '8e6ca4c2': { rules: [2], failures: [], checks: [] },
  '4d4639c3': { rules: [], failures: [], checks: [] },
  ae766bcc: { rules: [], failures: [[2, 20]], checks: numbers('2 20 47 49') },
};
