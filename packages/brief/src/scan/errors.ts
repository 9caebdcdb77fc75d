import { oneLine } from '@baton/session';

/** Lines that only a failure prints. A test's name or a file's may hold the word "error" too. */
const FAILURE_LINE = new RegExp(
  [
    String.raw`\berror(?: TS\d+| CS\d+|\[\w+\])?: \S|^\s*\d+:\d+\s+error\s|^\s*(?:\[ERROR\]|ERROR\b|npm (?:ERR!|error)|fatal:)`,
    String.raw`^\s*(?:--- )?FAIL(?:ED|URE)?\b|\bFAILED\b|ELIFECYCLE|\bERR_PNPM|^\s*not ok \d|^\s*[✗✘✖×] `,
    String.raw`(?<![\w.])[1-9]\d* (?:failed|failing|failures?)\b|\bFound [1-9]\d* errors?|^\W*[1-9]\d* errors?\b|^# fail [1-9]`,
    String.raw`\b(?:Failures|Errors|Failed): +[1-9]|BUILD FAIL|^\S+\.\w{1,4}:\d+:\d+:? (?!(?:- )?(?:warning|note|info))\S`,
    String.raw`panicked at|^panic: |^Traceback \(|^make.{0,8}: \*\*\*|Failed to compile|[Bb]uild failed|! \[(?:remote )?rejected\]`,
    String.raw`^\s*(?:E\s+)?(?:\w+\.)*(?:[A-Z]\w*)?(?:Error|Exception)(?: \[\w+\])?: \S|command not found`,
  ].join('|'),
);
const PASSING_LINE = /^\s*(?:[✓✔√]|ok \d|PASS\b)|\bPASSED\b|\bXFAIL\b/;
/** A runner's own verdict. Tests that pass may well log errors on the way. */
const PASS_VERDICT = /\b[1-9]\d* (?:passed|passing)\b|test result: ok|^# fail 0|^OK\b|\b0 failures/m;
const SUCCESS =
  /\b(?:success(?:ful(?:ly)?)?|succeeded|all checks passed|no (?:issues|errors|problems)|0 errors|built in)\b|^ok\s|^PASS\b/im;
const FAIL_VERDICT =
  /(?<![\w.])[1-9]\d* (?:failed|failing|failures?|errors?)\b|^\s*(?:--- )?FAIL(?:ED)?\b|^# fail [1-9]|ELIFECYCLE|error TS\d|npm (?:ERR!|error)/m;

/** What went wrong, as opposed to the fact that something did. */
const CAUSE =
  /(?:Error|Exception|error(?: \w+\d+|\[\w+\])?)(?: \[\w+\])?: \S|\b[Ee]xpected\b|\b[Aa]ssert|panicked|fatal:|rejected|[Cc]annot |not found|not exist|denied|timed out/;
const BOILERPLATE =
  /^\s*(?:npm (?:ERR!|error)|at |Exit code|Command exited|Process exited|\((?:no output|empty)\)|Traceback|>|\[…\]|\d+\s*\|)|ELIFECYCLE|Command failed/;
/** The command was wrong, not the code. */
const MISUSE =
  /command not found|[Mm]issing script|[Uu]n(?:known|recognized|expected) (?:option|argument|command|flag)|No test files found|no tests ran|cd: .*[Nn]o such file|^usage: |Failed to spawn|is not recognized as/m;

const MAX_LINE_CHARS = 400;
const MAX_LINES = 3;
/** A cheap test that spares most outputs the rest. */
const SUSPECT =
  /\w:\d+:\d|rror|ERR|[Ff]ail|FAIL|[✗✘✖×]|panic|fatal|not ok|not found|Traceback|Exception|rejected|\*\*\*/;

const linesOf = (output: string): string[] =>
  output
    .split('\n')
    .filter((line) => line.trim() !== '' && !PASSING_LINE.test(line))
    .map((line) => line.slice(0, MAX_LINE_CHARS));

/** Exit codes mislead: a check that is piped to `head` or `tail` exits 0 whatever it found. */
export function showsFailure(output: string): boolean {
  if (!SUSPECT.test(output)) return false;
  const lines = linesOf(output);
  if (PASS_VERDICT.test(output)) return lines.some((line) => FAIL_VERDICT.test(line));
  return lines.some((line) => FAILURE_LINE.test(line));
}

export const showsSuccess = (output: string): boolean => PASS_VERDICT.test(output) || SUCCESS.test(output);

export function endsInSuccess(output: string): boolean {
  const end = linesOf(output).slice(-5).join('\n');
  return SUCCESS.test(end) && !showsFailure(end);
}

/** A runner's own count of what passed. */
export const verdictLine = (output: string): string | undefined =>
  output.split('\n').findLast((line) => line.length < MAX_LINE_CHARS && PASS_VERDICT.test(line));

export const isMisuse = (output: string): boolean => MISUSE.test(output);

/** The few lines that best say what failed, the most telling first. */
export function errorLines(output: string): string[] {
  const lines = linesOf(output).filter((line) => !BOILERPLATE.test(line));
  const failures = lines.filter((line) => FAILURE_LINE.test(line));
  const causes = [...failures, ...lines].filter((line) => CAUSE.test(line));
  const counts = failures.filter((line) => /(?<![\w.])[1-9]\d* (?:failed|failing|failures?)\b/.test(line));
  const telling = [...causes.slice(0, 1), ...counts.slice(-1), ...failures.slice(0, 1), ...causes, ...failures];
  return [
    ...new Set(
      (telling.length > 0 ? telling : [...lines.slice(-1), ...lines.slice(0, 1)]).map((line) =>
        oneLine(line.replace(/={3,}/g, '')),
      ),
    ),
  ].slice(0, MAX_LINES);
}
