import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { asFields, asNumber, asString, type Fields, parseJson } from '@baton/session';
import type { HeadlessReply, HeadlessRequest, Host, Install, NativeSession } from '../agent.ts';
import { HEADLESS_VARIABLE } from '../hooks.ts';
import { MCP_SERVER } from '../shared/commands.ts';
import { type Finished, failureOf, run, withTemporaryFolder } from '../shared/run.ts';
import { INSTALL_COMMAND } from './command.ts';
import { configForRun } from './config.ts';
import { openStored } from './locate.ts';
import { importSession, sessionInfo } from './write.ts';

const TITLE = 'Baton';

/** A session as `opencode export` prints it, without what `/undo` hides. Unlike that command, it writes nothing. */
function exportSession(source: NativeSession, install: Install, host: Host): object {
  const session = openStored(source, host);
  try {
    const sessionID = source.id;
    const messages: object[] = [];
    for (const { id, data } of session.messages(0)) {
      if (id === session.info.revert.messageID) break;
      const parts = session
        .parts(id)
        .flatMap((part) => (part.data ? { ...part.data, id: part.id, sessionID, messageID: id } : []));
      if (data) messages.push({ info: { ...data, id, sessionID }, parts });
    }
    return { info: sessionInfo(sessionID, TITLE, install, session.info.created), messages };
  } finally {
    session.close();
  }
}

function replyIn(finished: Finished, program: string): HeadlessReply {
  const events = finished.stdout.split('\n').map((line) => asFields(parseJson(line)));
  const partsOf = (type: string): Fields[] => events.filter((it) => it.type === type).map(({ part }) => asFields(part));
  const error = events.find(({ type }) => type === 'error');
  const reason = asString(asFields(asFields(error?.error).data).message);
  if (reason) throw new Error(`OpenCode failed: ${reason}`);
  if (error || finished.code !== 0) throw failureOf(program, finished);

  const tokens = partsOf('step_finish').map((part) => asFields(part.tokens));
  const sum = (counts: unknown[]): number => counts.reduce((total: number, count) => total + (asNumber(count) ?? 0), 0);
  const inputTokens = sum(tokens.flatMap(({ input, cache }) => [input, ...Object.values(asFields(cache))]));
  return {
    text: partsOf('text')
      .flatMap(({ text }) => asString(text) ?? [])
      .join('\n'),
    usage: { inputTokens, outputTokens: sum(tokens.map(({ output }) => output)) },
  };
}

/** Runs on a throwaway database, so that the user's is never opened for writing. */
export async function headless(host: Host, request: HeadlessRequest, install: Install): Promise<HeadlessReply> {
  const { prompt, model, fork, signal } = request;
  if (install.help && !install.help.includes('opencode db')) {
    throw new Error(`This OpenCode is too old to answer without saving a session. Update it with: ${INSTALL_COMMAND}`);
  }
  return withTemporaryFolder(async (folder) => {
    const deny = { '*': 'deny' };
    const env = {
      ...host.env,
      ...configForRun(host.env, {
        snapshot: false,
        share: 'disabled',
        mcp: { [MCP_SERVER]: { enabled: false } },
        // An agent of its own, whose rules come after any by which the user allows a tool.
        agent: { baton: { mode: 'primary', permission: deny } },
      }),
      [HEADLESS_VARIABLE]: '1',
      OPENCODE_DB: join(folder, 'throwaway.db'),
      OPENCODE_PERMISSION: JSON.stringify(deny),
    };
    // The project's configuration may define the session's provider.
    const options = { cwd: fork && existsSync(fork.cwd) ? fork.cwd : folder, env, signal };
    if (fork) await importSession(exportSession(fork, install, host), install, options);
    const args = [
      ...['run', '--format=json', '--agent=baton', fork ? `--session=${fork.id}` : `--title=${TITLE}`],
      ...(model ? [`--model=${model}`] : []),
    ];
    return replyIn(await run(install.path, args, { ...options, input: prompt }), install.path);
  });
}
