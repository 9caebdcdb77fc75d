import {
  asFields,
  asInteger,
  asNumber,
  asString,
  excerptOutput,
  type Outcome,
  parseJson,
  type ToolResult,
} from '@baton/session';
import type { RowPointer } from './state.ts';

const MAX_HEADER_CHARS = 20_000;
const HEADER_START = /^(?:Command: |Chunk ID: |Exit code: |Wall time|Script (?:completed|failed|running|terminated))/;
const HEADER_END = '\nOutput:\n';
const EXIT_CODE = /^(?:Process exited with code|Exit code:) (-?\d{1,10})$/m;
const STILL_RUNNING = /^(?:Process running with session|Script running with (cell)) ID (\S+)$/m;

/** Outputs carry no error flag. These are the words with which Codex itself answers a call that did not run well. */
const VERDICTS: [RegExp, Outcome][] = [
  [/^(?:aborted\b|Wall time: [^\n]*\naborted by user|Script terminated)/, 'interrupted'],
  [/^[^\n]{0,200}rejected by user/, 'declined'],
  [
    /^(?:Script failed|patch rejected|[\w ]{0,40}\bfailed(?::| to | in | for )|unsupported (?:custom tool )?call|(?:execution )?error:)/i,
    'failed',
  ],
];

/** What a tool told the model, without the wrapping. */
export interface Output {
  text: string;
  outcome: Outcome;
  exitCode?: number;
  /** It has not ended, and goes on in this process or cell. */
  runningIn?: string;
}

const exited = (text: string, exitCode: number): Output => ({ text, exitCode, outcome: exitCode ? 'failed' : 'ok' });

/** A command's result as JSON: what old versions stored, and what a script prints if it prints the result whole. */
export function jsonOutput(whole: string): Output | undefined {
  if (!whole.startsWith('{"')) return undefined;
  const { output, metadata, exit_code, session_id } = asFields(parseJson(whole));
  const text = asString(output);
  const exitCode = asInteger(exit_code ?? asFields(metadata).exit_code);
  if (text === undefined) return undefined;
  if (exitCode !== undefined) return exited(text, exitCode);
  return asNumber(session_id) === undefined ? undefined : { text, outcome: 'ok', runningIn: `process:${session_id}` };
}

export function unwrapOutput(whole: string): Output {
  const json = jsonOutput(whole);
  if (json) return json;
  const end = HEADER_START.test(whole) ? whole.slice(0, MAX_HEADER_CHARS).indexOf(HEADER_END) : -1;
  const header = whole.slice(0, Math.max(end, 0));
  const text = end === -1 ? whole : whole.slice(end + HEADER_END.length).replace(/^\n/, '');
  const code = EXIT_CODE.exec(header)?.[1];
  if (code) return exited(text, Number(code));
  const [, cell, id] = STILL_RUNNING.exec(header) ?? [];
  if (id) return { text, outcome: 'ok', runningIn: `${cell ?? 'process'}:${id}` };
  return { text, outcome: VERDICTS.find(([words]) => words.test(whole))?.[1] ?? 'ok' };
}

export function resultOf({ text, outcome, exitCode }: Output, pointer: RowPointer): ToolResult {
  return { outcome, exitCode, ...excerptOutput(text), pointer };
}
