import { head } from '@baton/session';
import { forms, type Item, recency, WORTH } from '../../item.ts';
import type { Vault } from '../../secrets/vault.ts';
import { code, gist } from '../../text/cut.ts';
import { WORDING } from '../../wording.ts';
import { errorLines, showsSuccess } from './errors.ts';
import { isCheck } from './purpose.ts';
import type { Failure, Run, RunLog } from './runs.ts';

const COMMAND_CHARS = 200;
const SHORT_COMMAND_CHARS = 100;
const ERROR_CHARS = 240;
const SHORT_ERROR_CHARS = 160;
const MIN_TELLING_ERROR_CHARS = 25;
const MAX_SHOWN_FAILURES = 6;
const MAX_SHOWN_PASSES = 4;
const MAX_URGENT_EFFECTS = 6;

/** What only trims a command's output. */
const PLUMBING = / 2>&1| ?\| ?(?:head|tail|grep) ?(?:"[^"]*"|'[^']*'|[^|&;"'\n)])*?(?= ?(?:$|[|&;\n)]))/g;

export function commandOf(command: string, vault: Vault, length: number = COMMAND_CHARS): string {
  const line = head(vault.conceal(command), 4 * length).trim();
  return code(gist(line.replace(PLUMBING, '').replace(/^\(([^()]*)\)$/, '$1'), length));
}

/** In a long line, the part that is not to be repeated may come last. */
function effectOf({ command, steps }: Run, vault: Vault): string {
  const parts = command.length > SHORT_COMMAND_CHARS ? command.split(/ && |; |\n/) : [];
  const verbs = steps
    .filter(({ purpose }) => purpose === 'effect')
    .map(({ words }) => words.slice(0, 2).filter((word) => word !== 'js'));
  const effects = parts.filter((part) => verbs.some((words) => words.every((word) => part.includes(word))));
  return commandOf(effects.join(' && ') || command, vault);
}

/** Commands that fail with the same error are one failure. The latest stands for them. */
function failureItems(failures: Failure[], lastEdit: number, vault: Vault): Item[] {
  const byError = new Map<string, { runs: Failure[]; errors: string[] }>();
  for (const failure of failures.toReversed()) {
    const errors = errorLines(vault.conceal(failure.output));
    const key = (errors[0]?.length ?? 0) >= MIN_TELLING_ERROR_CHARS ? errors[0] : undefined;
    const group = byError.get(key ?? String(failure.n));
    byError.set(key ?? String(failure.n), { errors: group?.errors ?? errors, runs: [...(group?.runs ?? []), failure] });
  }
  const items = [...byError.values()].flatMap(({ runs: [latest, ...others], errors }, rank): Item[] => {
    if (!latest) return [];
    const { n, command, exitCode, attempts, steps } = latest;
    // Of the others, one that should have published or deployed is news: that has not happened.
    const also = others.filter((other) => other.steps.some(({ purpose }) => purpose === 'effect')).slice(0, 2);
    const outcome = `failed${attempts > 1 ? ` ${attempts} times` : ''}${exitCode ? `, exit ${exitCode}` : ''}`;
    const notes = [
      ...also.map((other) => ` So did ${commandOf(other.command, vault, SHORT_COMMAND_CHARS)}.`),
      lastEdit > n && steps.some(isCheck) ? ' (not run again after later edits)' : '',
    ];
    const describe = (commandChars: number, lines: string[], errorChars: number): string => {
      const quoted = lines.map((line) => code(gist(line, errorChars))).join(' · ');
      return `${commandOf(command, vault, commandChars)} ${outcome}${quoted ? `: ${quoted}` : '.'}${notes.join('')}`;
    };
    return [
      {
        id: `run:${n}`,
        section: 'failed',
        ...forms(
          describe(COMMAND_CHARS, errors, ERROR_CHARS),
          describe(SHORT_COMMAND_CHARS, errors.slice(0, 1), SHORT_ERROR_CHARS),
        ),
        sources: [latest, ...also].map(({ n }) => ({ n })),
        worth: rank < MAX_SHOWN_FAILURES ? WORTH.failure + 9 - rank : WORTH.archive,
        wholeWorth: rank === 0 ? WORTH.changedFile : WORTH.middle,
        essential: true,
      },
    ];
  });
  return items.reverse();
}

/** A check whose exit code was hidden passed only if its output says so. */
function verdictOf(command: string, output: string, isCurrent: boolean): string {
  const isSure = !/\||; *(?:echo|true)\b/.test(command) || showsSuccess(output);
  const verdict = isSure ? (isCurrent ? 'passes' : 'passed') : 'showed no error (its exit code was hidden)';
  return `${verdict}${isCurrent ? '' : ', before later edits'}.`;
}

export function liveFailures(log: RunLog, lastRequest: number): Failure[] {
  const isLive = ({ n, isPassing, output }: Failure): boolean =>
    !isPassing || (n > lastRequest && n > log.lastSuccess && errorLines(output).length > 0);
  return log.failures.list().filter(isLive);
}

export function runItems(log: RunLog, lastRequest: number, lastEdit: number, vault: Vault): Item[] {
  const passes = log.passes
    .list()
    .slice(-MAX_SHOWN_PASSES)
    .map(
      ({ n, command, output }, index, all): Item => ({
        id: `run:${n}`,
        section: 'done',
        text: `${commandOf(command, vault)} ${verdictOf(command, output, n > lastEdit)}`,
        sources: [{ n }],
        worth:
          index === all.length - 1
            ? WORTH.changedFile + 5
            : n > lastEdit
              ? WORTH.middle + 10 * recency(index, all.length, 4)
              : WORTH.archive,
      }),
    );
  const effects = log.effects.list().map(
    (run, index, all): Item => ({
      id: `run:${run.n}`,
      section: 'done',
      text: WORDING.doNotRepeat + effectOf(run, vault),
      sources: [{ n: run.n }],
      worth: (index >= all.length - MAX_URGENT_EFFECTS ? WORTH.failure : WORTH.middle) + recency(index, all.length, 4),
      essential: true,
    }),
  );
  const failures = failureItems(liveFailures(log, lastRequest), lastEdit, vault);
  return [...passes, ...effects, ...failures];
}
