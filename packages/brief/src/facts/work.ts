import { oneLine, type ToolResult } from '@baton/session';
import { errorLines, showsSuccess, verdictLine } from '../scan/errors.ts';
import { isProse } from '../scan/files.ts';
import { isCheck, isEffect, isLook, readCommand, type Step } from '../scan/purpose.ts';
import type { Run } from '../scan/runs.ts';
import { openTodos } from '../scan/todos.ts';
import { gist, keepEnds } from '../text/cut.ts';
import { hash } from '../text/hash.ts';
import { shortCommand, shortLines } from './agent/deeds.ts';
import { type Fact, type FactOf, NOW } from './fact.ts';
import { relativePath } from './paths.ts';
import type { Reading } from './reading.ts';

const MAX_PASSES = 3;
const MIN_TELLING_ERROR_CHARS = 25;
const LONG_COMMAND_CHARS = 100;
const TODO_CHARS = 400;
const MESSAGE_CHARS = 4000;
/** After this many turns that changed files, the work has moved on from a failure. */
const MOVED_ON_TURNS = 2;

function runAt(run: Run, { messageAt, clean }: Reading): { line: string; output: string } & Partial<ToolResult> {
  const message = messageAt(run);
  if (message?.kind !== 'tool' || message.action.type !== 'run') return { line: '', output: '' };
  return { ...message.result, line: clean(message.action.command), output: clean(message.result?.output ?? '') };
}

/** In a long line, the part that is not to be repeated may come last. */
function effectIn(line: string, steps: Step[]): string {
  const parts = line.length > LONG_COMMAND_CHARS ? line.split(/ && |; |\n/) : [];
  const verbs = steps.filter(isEffect).map(({ words }) => words.slice(0, 2).filter((word) => word !== 'js'));
  return parts.filter((part) => verbs.some((words) => words.every((word) => part.includes(word)))).join(' && ') || line;
}

/** Checks that fail with the same error are one failure. The latest stands for them. */
function failureFacts(reading: Reading): FactOf<'failure'>[] {
  const { runs, files, turns } = reading.scan;
  const failures = [...runs.failures.values()].map((run): [string, FactOf<'failure'>] => {
    const { line, output, exitCode } = runAt(run, reading);
    const errors = shortLines(errorLines(output));
    const isJudged = run.steps.some((step) => isCheck(step) || isEffect(step));
    const turnsSince = turns.filter(({ turn, hasChanges }) => turn > run.turn && hasChanges).length;
    const isKnownByError = (errors[0]?.length ?? 0) >= MIN_TELLING_ERROR_CHARS && !run.steps.some(isEffect);
    const failure = { command: shortCommand(line), exitCode, errors, attempts: run.attempts };
    const since = {
      isOutdated: isJudged && files.lastEdit > run.position,
      isLeftBehind: !isJudged || turnsSince >= MOVED_ON_TURNS,
    };
    return [
      isKnownByError ? `${isJudged} ${errors[0]}` : line,
      { kind: 'failure', ...reading.at('run', run), ...failure, ...since },
    ];
  });
  return [...new Map(failures).values()];
}

/** What passed, what failed and what must not be done again. */
export function runFacts(reading: Reading): Fact[] {
  const { runs, files, latest, turns } = reading.scan;
  const passes = [...runs.passes.values()].slice(-MAX_PASSES).map((run): Fact => {
    const { line, output } = runAt(run, reading);
    const [verdict] = shortLines([verdictLine(output)?.replace(/={3,}/g, '') ?? '']);
    // A check whose exit code was hidden passed only if its output says so.
    const isSure = !/\||; *(?:echo|true)\b/.test(line) || showsSuccess(output);
    const isOutdated = files.lastEdit > run.position;
    return { kind: 'pass', ...reading.at('run', run), command: shortCommand(line), verdict, isSure, isOutdated };
  });
  // A push is to be made again once there is later work.
  const isPush = ({ steps }: Run): boolean => steps.every(({ name }) => name === 'git push');
  const effects = [...runs.effects.values()]
    .filter((run) => !isPush(run) || run.position >= runs.lastCommit)
    .map((run): Fact => {
      const { line, outcome } = runAt(run, reading);
      const command = shortCommand(effectIn(line, run.steps));
      if (outcome !== 'ok') return { kind: 'no-result', ...reading.at('run', run), command };
      return {
        kind: 'effect',
        ...reading.at('run', run),
        command,
        isOutdated: isPush(run) && files.lastChange > run.position,
      };
    });
  const lastRuns = new Map<string, FactOf<'no-result'>>();
  // An agent that came to the end of its reply has gone on from any command that was cut short.
  const inHand = turns.at(-1)?.isAnswered ? undefined : turns.at(-1)?.turn;
  for (const mark of latest.filter(({ turn }) => turn === inHand)) {
    const call = reading.messageAt(mark);
    if (call?.kind !== 'tool' || call.action.type !== 'run' || readCommand(call.action.command).steps.every(isLook))
      continue;
    const command = shortCommand(reading.clean(call.action.command));
    lastRuns.set(command, { kind: 'no-result', ...reading.at('run', mark), command, outcome: call.result?.outcome });
  }
  const unfinished = [...lastRuns.values()].filter(({ outcome }) => !outcome || outcome === 'interrupted');
  // One that was run again after edits, with no result yet, may well be mended.
  const isRetried = ({ command, age, isOutdated }: FactOf<'failure'>): boolean =>
    isOutdated && unfinished.some((later) => later.command === command && later.age.messages < age.messages);
  const failures = failureFacts(reading).map((fact) =>
    isRetried(fact) ? { ...fact, isLeftBehind: true, isOutdated: false } : fact,
  );
  return [...passes, ...effects, ...failures, ...unfinished];
}

/** Each file once, relative to the session's folder, from the latest. */
export function fileFacts({ scan, cwd, vault, at }: Reading): FactOf<'file'>[] {
  const files = new Map<string, FactOf<'file'>>();
  for (const file of [...scan.files.read.values(), ...scan.files.changed.values()]) {
    const path = relativePath(vault.conceal(file.path), cwd);
    const isNew = file.isNew || files.get(path)?.isNew === true;
    files.set(path, { kind: 'file', ...at('file', file), id: `file:${path}`, path, touch: file.touch, isNew });
  }
  return [...files.values()]
    .filter(({ touch, isNew }) => touch !== 'deleted' || !isNew)
    .sort((a, b) => a.age.messages - b.age.messages);
}

/** Only where a check has run: in a project without any, every edit is unchecked. */
export function uncheckedFacts({ scan }: Reading, files: FactOf<'file'>[]): Fact[] {
  const edited = files.filter(
    ({ path, touch, age }) =>
      (touch === 'added' || touch === 'modified') &&
      scan.position - age.messages > scan.runs.lastCheck &&
      !isProse(path) &&
      !path.startsWith('/'),
  );
  const [latest] = edited;
  if (!latest || scan.runs.lastCheck === 0) return [];
  const { sources, age } = latest;
  return [
    { kind: 'unchecked', id: `unverified:${sources[0]?.n}`, sources, age, paths: edited.map(({ path }) => path) },
  ];
}

export function openFacts({ scan, clean, messageAt, at }: Reading): Fact[] {
  const todos = openTodos(scan.todos).map((todo): Fact => {
    const text = clean(todo.text);
    return {
      kind: 'todo',
      ...at('todo', todo),
      id: `todo:${hash(text)}`,
      text: gist(text, TODO_CHARS),
      isActive: todo.status === 'active',
      isOutdated: scan.files.lastChange > todo.position,
    };
  });
  const undelivered = [...scan.undelivered.values()].map((mark): Fact => {
    const text = keepEnds(oneLine(clean(messageAt(mark)?.text ?? '')), MESSAGE_CHARS);
    return { kind: 'undelivered', ...at('said', mark), text };
  });
  return [...undelivered, ...todos];
}

export const skillFacts = ({ scan, clean }: Reading): Fact[] =>
  [...scan.skills.values()].map((skill) => {
    const name = gist(clean(skill.name), 80);
    return {
      kind: 'skill',
      id: `skill:${name}`,
      sources: [],
      age: NOW,
      name,
      path: skill.path && gist(clean(skill.path), 300),
    };
  });
