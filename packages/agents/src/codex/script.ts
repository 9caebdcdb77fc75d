import { type Fields, parseJson } from '@baton/session';
import { PATCH_OPENING } from '../shared/patch.ts';

/** A call that a script makes, with those of its arguments that are written out. */
export interface ScriptCall {
  name: string;
  input: Fields;
}

/** The closing quotes are optional so that a broken script is still scanned in one pass. */
const STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?|`[^`\\]*(?:\\[\s\S][^`\\]*)*`?/.source;
const PROPERTY = `["']?\\b(?<property>\\w{1,40})["']?\\s{0,9}:\\s{0,99}(?<value>${STRING}|\\d+)(?<ends>\\s*[,}])?`;
const TOKEN = new RegExp(
  `\\btools\\.(?<tool>\\w+)\\s*\\(|${PROPERTY}|(?<raw>String\\.raw)?(?<text>${STRING})|//.*`,
  'g',
);

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', '\n': '' };

/** Undefined for a template that the script fills in as it runs. */
function literalValue(source: string): unknown {
  const asJson = /^["\d]/.test(source) ? parseJson(source) : undefined;
  if (asJson !== undefined) return asJson;
  if (source.startsWith('`') && /(?<!\\)\$\{/.test(source)) return undefined;
  return source.slice(1, -1).replace(/\\([\s\S])/g, (_, escaped: string) => ESCAPES[escaped] ?? escaped);
}

/**
 * In code mode the model calls its tools from JavaScript. This finds the calls without running or fully parsing it,
 * which is enough to name each one before its result comes. What it misses, the events add.
 */
export function scriptCalls(script: string): ScriptCall[] {
  const calls: ScriptCall[] = [];
  const patches: unknown[] = [];
  const steps: Fields[] = [];
  for (const { groups: { tool, property, value, ends, raw, text } = {} } of script.matchAll(TOKEN)) {
    if (tool) calls.push({ name: tool, input: {} });
    else if (text?.startsWith(PATCH_OPENING, 1)) patches.push(raw ? text.slice(1, -1) : literalValue(text));
    else if (value && ends && (property === 'step' || property === 'status')) {
      if (steps.at(-1)?.[property] !== undefined || steps.length === 0) steps.push({});
      Object.assign(steps.at(-1) ?? {}, { [property]: literalValue(value) });
    } else if (value && ends && property) Object.assign(calls.at(-1)?.input ?? {}, { [property]: literalValue(value) });
  }
  // A patch or a plan is often put in a variable before the call.
  for (const { name, input } of calls) {
    if (name === 'apply_patch') input.input ??= patches.shift();
    if (name === 'update_plan') input.plan = steps;
  }
  return calls;
}
