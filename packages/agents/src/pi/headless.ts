import { existsSync } from 'node:fs';
import { asFields, asNumber, asString, parseJson } from '@baton/session';
import type { HeadlessReply, HeadlessRequest, Host, Install } from '../agent.ts';
import { HEADLESS_VARIABLE } from '../hooks.ts';
import { hasFlag } from '../install.ts';
import { failureOf, run, withTemporaryFolder } from '../shared/run.ts';
import { textOf } from './content.ts';

/** Extensions stay on, since the user's provider may come from one. */
const WITHOUT_EXTRAS = ['--no-mcp', '--no-skills', '--no-prompt-templates'];
const SYSTEM_PROMPT = 'Do what the message asks, and answer with text alone.';

export function headless(host: Host, request: HeadlessRequest, install: Install): Promise<HeadlessReply> {
  const { prompt, model, fork, signal } = request;
  return withTemporaryFolder(async (folder) => {
    const args = [
      ...['--print', '--mode', 'json', '--no-tools'],
      ...[...WITHOUT_EXTRAS, ...(fork ? [] : ['--no-context-files'])].filter((flag) => hasFlag(install, flag)),
      // `--session` with `--no-session` would drop the history, so the fork is saved where it is thrown away.
      ...(fork ? ['--fork', fork.file, '--session-dir', folder] : ['--no-session', '--system-prompt', SYSTEM_PROMPT]),
      ...(model ? ['--model', model] : []),
    ];
    const cwd = fork && existsSync(fork.cwd) ? fork.cwd : folder;
    const env = { ...host.env, [HEADLESS_VARIABLE]: '1' };
    const finished = await run(install.path, args, { cwd, env, input: prompt, signal });

    const reply = finished.stdout
      .split('\n')
      .filter((line) => line.includes('"message_end"'))
      .map((line) => asFields(asFields(parseJson(line)).message))
      .findLast((message) => message.role === 'assistant');
    if (!reply) throw failureOf(install.path, finished);
    // In JSON mode pi exits with 0 whatever became of the request.
    if (reply.stopReason !== 'stop') {
      throw new Error(`pi did not finish its reply: ${asString(reply.errorMessage) ?? reply.stopReason}`);
    }
    const tokens = (kind: string): number => asNumber(asFields(reply.usage)[kind]) ?? 0;
    const inputTokens = tokens('input') + tokens('cacheRead') + tokens('cacheWrite');
    return { text: textOf(reply.content), usage: { inputTokens, outputTokens: tokens('output') } };
  });
}
