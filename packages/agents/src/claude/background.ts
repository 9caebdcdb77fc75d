import { asFields, asString, excerptOutput, type Fields, type Outcome, type ReadEvent } from '@baton/session';
import { elements, unescaped } from '../shared/markup.ts';
import { tagged } from './markup.ts';
import type { OpenCall } from './results.ts';

// A command that goes to the background is answered at once, with no error. It has a result only once it has ended.

const MAX_BACKGROUND_RUNS = 20;

const SHELL_TOOLS = new Set(['Bash', 'PowerShell']);
const POLLING_TOOLS = new Set(['TaskOutput', 'BashOutput']);
const STOPPING_TOOLS = new Set(['TaskStop', 'KillShell', 'KillBash']);

const BACKGROUNDED = /^Command [^\n]{0,100}background[^\n]{0,40}\bID: ([\w-]+)/;
const EXIT_CODE = /exit code (\d{1,10})\)?$/;

const OUTCOMES = new Map<unknown, Outcome>([
  ['completed', 'ok'],
  ['failed', 'failed'],
  ['killed', 'interrupted'],
  ['stopped', 'interrupted'],
]);

export type BackgroundRun = { task: string; call: string; hasEnded?: true };

type ResultEvent = Extract<ReadEvent, { kind: 'result' }>;

/** Returns whether this result only says that its command goes on in the background. */
export function startRun(runs: BackgroundRun[], call: OpenCall, row: Fields, output: string): boolean {
  if (!SHELL_TOOLS.has(call.name)) return false;
  const task = asString(asFields(row.toolUseResult).backgroundTaskId) ?? BACKGROUNDED.exec(output)?.[1];
  if (task && runs.push({ task, call: call.id }) > MAX_BACKGROUND_RUNS) runs.shift();
  return Boolean(task);
}

function end(run: BackgroundRun, status: string | undefined, code: string | undefined, output: string): ResultEvent[] {
  const outcome = OUTCOMES.get(status);
  if (!outcome) return [];
  run.hasEnded = true;
  const exitCode = Number(code) || undefined;
  const result = { outcome: outcome === 'ok' && exitCode ? 'failed' : outcome, exitCode, ...excerptOutput(output) };
  return [{ kind: 'result', key: run.call, result }];
}

/** The results that the notifications in a text give. They hold no output, so one that a poll gave is left alone. */
export const notifiedResults = (runs: BackgroundRun[], text: string): ResultEvent[] =>
  elements(text, '(?:task|bash)-notification').flatMap(({ content }) => {
    const task = tagged(content, 'task-id') ?? tagged(content, 'shell-id');
    const run = runs.findLast((run) => run.task === task);
    const summary = unescaped(tagged(content, 'summary') ?? '');
    return run && !run.hasEnded ? end(run, tagged(content, 'status'), EXIT_CODE.exec(summary)?.[1], summary) : [];
  });

/** The result that a call gives which looked at a background command, or stopped it. */
export function observedResults(runs: BackgroundRun[], call: OpenCall, output: string): ResultEvent[] {
  const run = runs.findLast(({ task }) => call.text.includes(`"${task}"`));
  if (!run) return [];
  if (STOPPING_TOOLS.has(call.name)) return run.hasEnded ? [] : end(run, 'stopped', undefined, '');
  if (!POLLING_TOOLS.has(call.name)) return [];
  const [status, code] = ['status', 'exit_code'].map((tag) => elements(output, tag)[0]?.content);
  const printed = ['output', 'stdout', 'stderr'].flatMap((tag) => tagged(output, tag)?.trim() || []).join('\n');
  // A second poll shows only what is new.
  return run.hasEnded && !printed ? [] : end(run, status, code, printed);
}
