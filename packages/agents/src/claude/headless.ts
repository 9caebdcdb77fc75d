import { existsSync } from 'node:fs';
import { asFields, asNumber, asString, type Fields, parseJson } from '@baton/session';
import type { HeadlessReply, HeadlessRequest, Host, Install } from '../agent.ts';
import { hasFlag } from '../install.ts';
import { failureOf, run, withTemporaryFolder } from '../shared/run.ts';
import { passesOverApiKey } from './login.ts';
import { inputTokensOf } from './meta.ts';
import { SESSION_VARIABLES } from './processes.ts';

/** It replaces the coding agent's own prompt, which is long and no use here. */
const SYSTEM_PROMPT = 'Do what the message asks, and answer in the form that it asks for.';

function argumentsFor({ model, fork }: HeadlessRequest, install: Install): string[] {
  for (const flag of ['--no-session-persistence', '--tools']) {
    if (!hasFlag(install, flag)) throw new Error(`this version of Claude Code has no ${flag}; run \`claude update\``);
  }
  return [
    ...['--print', '--output-format', 'json', '--no-session-persistence', '--strict-mcp-config', '--tools', ''],
    // The user's hooks must not run for a question of Baton's. `--bare` would also skip the login.
    ...(hasFlag(install, '--safe-mode') ? ['--safe-mode'] : ['--settings', '{"disableAllHooks":true}']),
    ...(model ? ['--model', model] : []),
    // By its path, a session is found in an extra folder too, and after its project has moved.
    ...(fork ? ['--resume', fork.file, '--fork-session'] : ['--system-prompt', SYSTEM_PROMPT]),
    // A session may have begun under another sign-in or a key, which is just when it gets handed off.
    ...(fork && hasFlag(install, '--allow-account-switch') ? ['--allow-account-switch'] : []),
  ];
}

/** With the `verbose` setting, the result comes last in a list of events. */
function resultOf(stdout: string): Fields {
  const printed = parseJson(stdout);
  return asFields(Array.isArray(printed) ? printed.at(-1) : printed);
}

export async function headless(host: Host, request: HeadlessRequest, install: Install): Promise<HeadlessReply> {
  const { prompt, fork, signal } = request;
  const args = argumentsFor(request, install);
  const env = Object.fromEntries(Object.entries(host.env).filter(([name]) => !SESSION_VARIABLES.includes(name)));
  if (passesOverApiKey(host)) delete env.ANTHROPIC_API_KEY;
  // Or an `@path` in the text would send that file, and a leading slash would run a command.
  env.CLAUDE_CODE_DISABLE_ATTACHMENTS = '1';
  const input = prompt.trimStart().startsWith('/') ? `Request:\n${prompt}` : prompt;
  const finished = await withTemporaryFolder((folder) =>
    run(install.path, args, { cwd: fork && existsSync(fork.cwd) ? fork.cwd : folder, env, input, signal }),
  );

  const result = resultOf(finished.stdout);
  const text = asString(result.result);
  if (result.is_error === true && text) throw new Error(text);
  if (finished.code !== 0 || text === undefined) throw failureOf(install.path, finished);
  if (result.stop_reason === 'max_tokens') throw new Error('the reply was cut off');
  const usage = asFields(result.usage);
  return { text, usage: { inputTokens: inputTokensOf(usage), outputTokens: asNumber(usage.output_tokens) ?? 0 } };
}
