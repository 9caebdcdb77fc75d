import type { ToolBody, ToolResult } from '@baton/session';
import { endsInSuccess, isMisuse, showsFailure } from './errors.ts';
import { type Mark, remember } from './marks.ts';
import { isCheck, isEffect, isOneOff, readCommand, type Step } from './purpose.ts';
import { settles } from './settles.ts';

const MAX_RUNS = 30;
const MAX_PASSED_STEPS = 100;

const ECHOED_SCRIPT = /^(?:> \S+@.*\n> |npm (?:error|ERR!) command sh -c |\$ )(.+)/m;

export interface Run extends Mark {
  steps: Step[];
}

/** Its `steps` are those that have not run since. */
export interface Failure extends Run {
  attempts: number;
}

/** The last word on each command. */
export interface RunLog {
  failures: Map<string, Failure>;
  passes: Map<string, Run>;
  effects: Map<string, Run>;
  /** The steps of every recent run that passed, for settling failures that the session inherited. */
  passed: Map<string, Step>;
  /** What each of the project's scripts runs, as far as a package manager has echoed it. */
  scripts: Map<string, Step[]>;
  /** The position of the last test, build or lint that ran to its end. */
  lastCheck: number;
  lastCommit: number;
}

export const newRunLog = (): RunLog => ({
  failures: new Map(),
  passes: new Map(),
  effects: new Map(),
  passed: new Map(),
  scripts: new Map(),
  lastCheck: 0,
  lastCommit: 0,
});

const keyOf = (steps: Step[]): string => steps.map((step) => step.key).join(' && ');

/** Some agents never record how a call ended. */
export const tookEffect = (result: ToolResult | undefined): boolean =>
  result?.outcome === 'ok' || result?.outcome === 'unrecorded';

/** The output overrules the exit code of a check or an effect, unless the command's own code and last words agree. */
export function hasFailed({ action, result }: ToolBody, steps: Step[]): boolean {
  if (result?.outcome !== 'ok') return result?.outcome === 'failed';
  if (!steps.some((step) => isCheck(step) || isEffect(step)) || !showsFailure(result.output)) return false;
  const mayHideCode = action.type !== 'run' || /[|;\n]/.test(action.command);
  return mayHideCode || !endsInSuccess(result.output);
}

function settle({ failures }: RunLog, isSettled: (failed: Step) => boolean): void {
  for (const [key, failure] of failures) {
    if (!failure.steps.some(isSettled)) continue;
    failure.steps = failure.steps.filter((step) => !isSettled(step));
    if (failure.steps.length === 0) failures.delete(key);
  }
}

function recordPass(log: RunLog, run: Run): void {
  const { steps } = run;
  const implied = steps.flatMap(({ key }) => log.scripts.get(key) ?? []);
  settle(log, (failed) => steps.some((step) => settles(step, failed)) || implied.some(({ key }) => key === failed.key));
  for (const step of steps) remember(log.passed, step.key, step, MAX_PASSED_STEPS);
  if (steps.some(isEffect)) remember(log.effects, keyOf(steps), run, MAX_RUNS);
  else if (steps.some(isCheck)) {
    for (const [key, pass] of log.passes) {
      if (pass.steps.every((earlier) => steps.some((step) => settles(step, earlier)))) log.passes.delete(key);
    }
    remember(log.passes, keyOf(steps), run, MAX_RUNS);
  }
}

function recordFailure(log: RunLog, run: Run): void {
  const key = keyOf(run.steps);
  const attempts = (log.failures.get(key)?.attempts ?? 0) + 1;
  settle(log, (failed) => run.steps.some((step) => step.key === failed.key));
  remember(log.failures, key, { ...run, attempts }, MAX_RUNS);
  for (const [passKey, pass] of log.passes) {
    if (pass.steps.some((passed) => run.steps.some((step) => settles(passed, step)))) log.passes.delete(passKey);
  }
}

/** A command that was declined or interrupted neither passed nor failed. */
export function recordRun(log: RunLog, call: ToolBody, mark: Mark, steps: Step[]): void {
  const { result, aborted } = call;
  // With no result on record it never passed, but it may well have taken effect.
  if (result?.outcome === 'unrecorded' && steps.some(isEffect))
    remember(log.effects, keyOf(steps), { ...mark, steps }, MAX_RUNS);
  if (result?.outcome !== 'ok' && result?.outcome !== 'failed') return;
  const worked = !hasFailed(call, steps);
  if (isOneOff(steps) || (!worked && (aborted || isMisuse(result.output)))) return;

  const [step, ...others] = steps;
  const script = step?.program === 'js' && others.length === 0 ? ECHOED_SCRIPT.exec(result.output)?.[1] : undefined;
  if (step && script) remember(log.scripts, step.key, readCommand(script).steps, MAX_RUNS);
  if (steps.some(isCheck)) log.lastCheck = mark.position;
  (worked ? recordPass : recordFailure)(log, { ...mark, steps });
}
