import type { MessageOf } from '@baton/session';
import { Latest } from '../latest.ts';
import { isMisuse, showsFailure } from './errors.ts';
import { isCheck, isTrial, readCommand, type Step } from './purpose.ts';
import { settles } from './settles.ts';

const MAX_FAILURES = 30;
const MAX_PASSES = 30;
const MAX_EFFECTS = 40;
const MAX_PASSED_STEPS = 500;

const ECHOED_SCRIPT = /^(?:> \S+@.*\n> |npm (?:error|ERR!) command sh -c |\$ )(.+)/m;

export interface Run {
  n: number;
  command: string;
  steps: Step[];
  output: string;
  exitCode?: number;
}

export interface Failure extends Run {
  /** Its steps that have not run since. */
  unsettled: Step[];
  /** It matters only if the session ended on it. */
  isPassing: boolean;
  attempts: number;
}

/** The last word on each command. */
export interface RunLog {
  failures: Latest<Failure>;
  passes: Latest<Run>;
  effects: Latest<Run>;
  /** The steps of every recent run that passed, for settling failures that the session inherited. */
  passed: Latest<Step>;
  /** What each of the project's scripts runs, as far as a package manager has echoed it. */
  scripts: Latest<Step[]>;
  lastCheck?: { n: number; passed: boolean };
  lastSuccess: number;
  /** The last run that did more than look. */
  lastWork: number;
  lastTrial: number;
}

export const createRunLog = (): RunLog => ({
  failures: new Latest(MAX_FAILURES),
  passes: new Latest(MAX_PASSES),
  effects: new Latest(MAX_EFFECTS),
  passed: new Latest(MAX_PASSED_STEPS),
  scripts: new Latest(MAX_PASSES),
  lastSuccess: 0,
  lastWork: 0,
  lastTrial: 0,
});

const keyOf = (steps: Step[]): string => steps.map((step) => step.key).join(' && ');

function settle(log: RunLog, isSettled: (failed: Step) => boolean): void {
  for (const [key, failure] of log.failures) {
    if (!failure.unsettled.some(isSettled)) continue;
    failure.unsettled = failure.unsettled.filter((step) => !isSettled(step));
    if (failure.unsettled.length === 0) log.failures.delete(key);
  }
}

function learnScript(log: RunLog, { steps: [step, ...others], output }: Run): void {
  const script = step?.program === 'js' && others.length === 0 ? ECHOED_SCRIPT.exec(output)?.[1] : undefined;
  if (step && script) log.scripts.set(step.key, readCommand(script).steps);
}

function recordPass(log: RunLog, run: Run): void {
  log.lastSuccess = run.n;
  const steps = run.steps.filter((step) => step.purpose !== 'look');
  if (steps.length === 0) return;
  const implied = steps.flatMap(({ key }) => log.scripts.get(key) ?? []);
  settle(log, (failed) => steps.some((step) => settles(step, failed)) || implied.some(({ key }) => key === failed.key));
  for (const step of steps) log.passed.set(step.key, step);
  if (steps.some(isTrial)) log.lastTrial = run.n;
  if (steps.some((step) => step.purpose === 'effect')) log.effects.set(keyOf(steps), run);
  else if (steps.some(isCheck)) {
    for (const [key, pass] of log.passes) {
      if (pass.steps.every((earlier) => steps.some((step) => settles(step, earlier)))) log.passes.delete(key);
    }
    log.passes.set(keyOf(steps), run);
  }
}

function recordFailure(log: RunLog, run: Run, isAborted: boolean): void {
  const key = keyOf(run.steps);
  const isPassing =
    isAborted || isMisuse(run.output) || run.steps.every(({ purpose }) => purpose === 'look' || purpose === 'script');
  if (isPassing) {
    // One slot, so that a stream of these cannot push out a failure that matters.
    log.failures.set('', { unsettled: run.steps, isPassing, attempts: 1, ...run });
    return;
  }
  const attempts = (log.failures.get(key)?.attempts ?? 0) + 1;
  settle(log, (failed) => run.steps.some((step) => step.key === failed.key));
  log.failures.set(key, { unsettled: run.steps, isPassing, attempts, ...run });
  for (const [passKey, pass] of log.passes) {
    if (pass.steps.some((passed) => run.steps.some((step) => settles(passed, step)))) log.passes.delete(passKey);
  }
}

/** Returns whether the command worked. One that was declined or interrupted neither passed nor failed. */
export function recordRun(
  log: RunLog,
  { n, result, aborted }: MessageOf<'tool'>,
  command: string,
  steps: Step[],
): boolean {
  if (result?.outcome !== 'ok' && result?.outcome !== 'failed') return false;

  const run = { n, command, steps, output: result.output, exitCode: result.exitCode };
  const isJudged = steps.some((step) => isCheck(step) || step.purpose === 'effect');
  const hasFailed = result.outcome === 'failed' || (isJudged && showsFailure(result.output));
  if (steps.some(({ purpose }) => purpose !== 'look')) log.lastWork = n;
  learnScript(log, run);
  if (hasFailed) recordFailure(log, run, aborted === true);
  else recordPass(log, run);
  if (steps.some(isCheck) && !(hasFailed && (aborted || isMisuse(result.output))))
    log.lastCheck = { n, passed: !hasFailed };
  return !hasFailed;
}
