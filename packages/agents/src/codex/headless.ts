import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { asFields, asNumber, asString, parseJson } from '@baton/session';
import type { Env, HeadlessReply, HeadlessRequest, Host, Install } from '../agent.ts';
import { failureOf, run, withTemporaryFolder } from '../shared/run.ts';
import { activeProvider, asFlags, readConfig, setting } from './config.ts';
import { codexHome, rolloutLines } from './rollouts.ts';

/** Set through `-c`, since `--disable` refuses a name that the installed version does not know. */
const FEATURES_OFF = 'shell_tool view_image multi_agent goals apps plugins sleep_tool image_generation hooks'.split(
  ' ',
);
/** Older versions may read `agents.enabled` as a malformed role. */
const AGENTS_SWITCH_SINCE = '0.177';

/** Not every tool can be removed, so the sandbox is read-only as well. */
function withoutTools(home: string, { version = '' }: Install): string[] {
  const hasAgentsSwitch = version.localeCompare(AGENTS_SWITCH_SINCE, 'en', { numeric: true }) >= 0;
  return [
    setting('sandbox_mode', 'read-only'),
    setting('approval_policy', 'never'),
    setting('web_search', 'disabled'),
    setting('notify', []),
    ...(hasAgentsSwitch ? [setting('agents.enabled', false)] : []),
    ...FEATURES_OFF.map((name) => setting(`features.${name}`, false)),
    ...Object.keys(asFields(readConfig(home).mcp_servers)).map((name) => setting(`mcp_servers.${name}.enabled`, false)),
  ];
}

/** A fork uses the configured model unless told otherwise, and a change of model can set off a compaction. */
function lastModel(file: string): string | undefined {
  let model: string | undefined;
  for (const line of rolloutLines(file, 0, (bytes) => (bytes.includes('"turn_context"') ? undefined : ''))) {
    if (line.kind === 'row' && line.row.type === 'turn_context') model = asString(asFields(line.row.payload).model);
  }
  return model;
}

/** `codex exec` bills `CODEX_API_KEY` in place of the login, which the user's own sessions never do. */
function withOwnLogin(host: Host): Env {
  const home = codexHome(host);
  const isLoggedIn = activeProvider(readConfig(home)) === 'openai' && existsSync(join(home, 'auth.json'));
  return isLoggedIn ? { ...host.env, CODEX_API_KEY: undefined } : host.env;
}

export function headless(host: Host, request: HeadlessRequest, install: Install): Promise<HeadlessReply> {
  const { prompt, fork, signal } = request;
  return withTemporaryFolder(async (folder) => {
    const model = request.model ?? (fork && lastModel(fork.file));
    const args = [
      // `exec resume --ephemeral` would still append to the original.
      ...(fork ? ['exec', 'fork', fork.id] : ['exec']),
      ...['--ephemeral', '--skip-git-repo-check', '--json'],
      ...asFlags(withoutTools(codexHome(host), install)),
      ...(model ? ['--model', model] : []),
      '-',
    ];
    const cwd = fork && existsSync(fork.cwd) ? fork.cwd : folder;
    const finished = await run(install.path, args, { cwd, env: withOwnLogin(host), input: prompt, signal });

    const events = finished.stdout.split('\n').map((line) => asFields(parseJson(line)));
    const failure = asString(asFields(events.findLast((event) => event.type === 'turn.failed')?.error).message);
    if (failure) throw new Error(`Codex did not finish its reply: ${failure}`);
    const completed = events.findLast((event) => event.type === 'turn.completed');
    if (finished.code !== 0 || !completed) throw failureOf(install.path, finished);
    const reply = events.map((event) => asFields(event.item)).findLast((item) => item.type === 'agent_message');
    const tokens = (kind: string): number => asNumber(asFields(completed.usage)[kind]) ?? 0;
    return {
      text: asString(reply?.text) ?? '',
      usage: { inputTokens: tokens('input_tokens'), outputTokens: tokens('output_tokens') },
    };
  });
}
