import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { asFields, asNumber, asString, parseJson } from '@baton/session';
import type { HeadlessReply, HeadlessRequest, Host, Install } from '../agent.ts';
import { HEADLESS_VARIABLE } from '../hooks.ts';
import { hasFlag } from '../install.ts';
import { failureOf, run, withTemporaryFolder } from '../shared/run.ts';
import { requireFlag } from './command.ts';
import { geminiFolder, geminiHome } from './folders.ts';

const DENY_ALL_TOOLS = '[[rule]]\ntoolName = "*"\ndecision = "deny"\npriority = 999\n';

/** What a run adds to. The rest of `.gemini` is settings and the login. */
const RECORDS = /^(?:tmp|history|projects\.json.*)$/;

/** Gemini CLI saves every session, so it runs in a throwaway home that links to the user's settings and login. */
function linkHome(home: string, host: Host): void {
  const folder = geminiFolder(host);
  mkdirSync(join(home, '.gemini'), { recursive: true });
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => !RECORDS.test(name)) : [];
  for (const path of ['.env', ...names.map((name) => join('.gemini', name))]) {
    if (existsSync(join(geminiHome(host), path))) symlinkSync(join(geminiHome(host), path), join(home, path));
  }
}

function usageIn(stats: unknown): HeadlessReply['usage'] {
  const tokens = Object.values(asFields(asFields(stats).models)).map((model) => asFields(asFields(model).tokens));
  const sum = (name: string): number => tokens.reduce((total, counts) => total + (asNumber(counts[name]) ?? 0), 0);
  return tokens.length > 0 ? { inputTokens: sum('prompt'), outputTokens: sum('candidates') } : undefined;
}

export async function headless(host: Host, request: HeadlessRequest, install: Install): Promise<HeadlessReply> {
  const { prompt, model, fork, signal } = request;
  requireFlag(install, '--policy', 'run without tools');
  if (fork) requireFlag(install, '--session-file', 'fork a session');

  return withTemporaryFolder(async (home) => {
    linkHome(home, host);
    const policy = join(home, 'deny-tools.toml');
    writeFileSync(policy, DENY_ALL_TOOLS);
    // In an empty folder there is nothing to trust, and nothing that an `@` in the prompt could attach.
    const cwd = join(home, 'empty');
    mkdirSync(cwd);
    const args = [
      ...['--output-format=json', `--policy=${policy}`, '--extensions=none', '--allowed-mcp-server-names=none'],
      ...(hasFlag(install, '--skip-trust') ? ['--skip-trust'] : []),
      ...(model ? [`--model=${model}`] : []),
      ...(fork ? ['--session-file', fork.file] : []),
    ];
    const env = { ...host.env, GEMINI_CLI_HOME: home, [HEADLESS_VARIABLE]: '1' };
    const finished = await run(install.path, args, { cwd, env, input: prompt, signal });
    const answer = asFields(parseJson(finished.stdout.slice(finished.stdout.search(/^\{/m))));
    const text = asString(answer.response);
    if (finished.code !== 0 || text === undefined) throw failureOf(install.path, finished);
    return { text, usage: usageIn(answer.stats) };
  });
}
