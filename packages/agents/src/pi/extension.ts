import type { Argv } from '../agent.ts';
import { HEADLESS_VARIABLE } from '../hooks.ts';
import { ALL_COMMANDS, MCP_SERVER, MCP_TIMEOUT_SECONDS } from '../shared/commands.ts';
import { OWN_FILE_MARK } from '../shared/config-edits.ts';
import { tellBatonSource } from '../shared/plugin-hooks.ts';

const offerTools = ([command, ...args]: Argv): string => `\
function offerTools(pi) {
  const server = ${JSON.stringify({ command, args, exposure: 'direct', timeout: MCP_TIMEOUT_SECONDS })};
  // Registered again for each session, so that the server knows which one is calling.
  pi.on('session_start', (_event, ctx) => {
    try {
      pi.registerMcpServer?.('${MCP_SERVER}', { ...server, env: { PI_SESSION_ID: ctx.sessionManager.getSessionId() } });
    } catch {
      // The extension from \`baton setup\` and the one for a single run are both loaded, and the other came first.
    }
  });
}`;

/** The source of an extension that offers an MCP server. */
export const mcpExtension = (server: Argv): string => `${offerTools(server)}\n\nexport default offerTools;\n`;

/** The source of the extension that `baton setup` installs. */
export const setupExtension = (baton: Argv): string => `\
// ${OWN_FILE_MARK}
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';

const [PROGRAM, ...BATON] = ${JSON.stringify(baton)};

${offerTools([...baton, 'mcp'])}

${tellBatonSource(baton, 'pi')}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function baton(ctx, ...args) {
  const env = { ...process.env, PI_SESSION_ID: ctx.sessionManager.getSessionId() };
  return new Promise((resolve, reject) => {
    const child = execFile(PROGRAM, [...BATON, ...args], { cwd: ctx.cwd, env }, (error, stdout, stderr) => {
      if (error) reject(new Error(parsed(stdout)?.error?.message ?? (stderr.trim() || error.message)));
      else resolve(stdout.trim());
    });
    child.stdin.end();
  });
}

const showingErrors = (ctx, work) => work.catch((error) => ctx.ui.notify(\`Baton: \${error.message}\`, 'error'));

const screenOf = (ctx) =>
  ctx.ui.custom((tui, _theme, _keys, done) => {
    done(tui);
    return { render: () => [], invalidate() {} };
  });

/** Gives pi's terminal to a review, which sends its draft here to be edited. Returns whether the command succeeded. */
async function runInPlace(ctx, [program, ...args]) {
  const tui = await screenOf(ctx);
  function takeBack() {
    tui.start();
    tui.requestRender(true);
  }
  // Ctrl+C is meant for the command, but reaches pi too.
  const ignore = () => {};
  process.on('SIGINT', ignore);
  tui.stop();
  try {
    const review = spawn(program, args, { stdio: ['inherit', 'inherit', 'inherit', 'ipc'] });
    review.on('message', async ({ text }) => {
      takeBack();
      const edited = await ctx.ui.editor('Edit the handoff', text);
      tui.stop();
      review.send({ text: edited ?? text }, ignore);
    });
    const [status] = await once(review, 'exit');
    return status === 0;
  } finally {
    process.off('SIGINT', ignore);
    takeBack();
  }
}

async function handOff(words, ctx) {
  await ctx.waitForIdle();
  const session = \`pi:\${ctx.sessionManager.getSessionId()}\`;
  const answer = await baton(ctx, 'handoff', session, '--from-agent', '--json', '--words', words);
  const { id, status, command } = JSON.parse(answer);
  if (!id) return ctx.ui.notify('Launches from the dashboard now open beside this pane.', 'info');
  const isOursToRun = command && ctx.hasUI && (status === 'ready' || status === 'draft');
  if (!isOursToRun) return ctx.ui.notify(\`Handoff \${id} is \${status}.\`, 'info');
  if (!(await runInPlace(ctx, command))) return ctx.ui.notify(\`Handoff \${id} did not run to its end.\`, 'warning');
  // After a cancelled review the user is back in this session. After a launch it has been replaced.
  const { handoffs } = JSON.parse(await baton(ctx, 'handoffs', id, '--json'));
  if (['draft', 'ready'].includes(handoffs[0]?.status)) ctx.ui.notify(\`Handoff \${id} is kept as a draft.\`, 'info');
  else ctx.shutdown();
}

async function title(words, ctx, pi) {
  const args = words.trim() ? ['--', 'current', words.trim()] : ['--auto', 'current'];
  const { title } = JSON.parse(await baton(ctx, 'title', '--json', ...args));
  pi.setSessionName(title);
  ctx.ui.notify(\`The title is now: \${title}\`, 'info');
}

async function indexSessions(ctx) {
  ctx.ui.notify('Indexing…', 'info');
  ctx.ui.notify(await baton(ctx, 'index'), 'info');
}

async function pickSession(ctx) {
  const query = await ctx.ui.input('Search sessions', 'Enter alone lists the newest');
  if (query === undefined) return;
  const sessions = query.trim()
    ? JSON.parse(await baton(ctx, 'search', '--json', '--', query)).results.map((result) => result.session)
    : JSON.parse(await baton(ctx, 'list', '--json')).sessions;
  if (sessions.length === 0) return ctx.ui.notify('No session matches.', 'info');
  const labels = sessions.map(({ ref, agent, title }) => \`\${ref}  \${agent}  \${title}\`.replace(/\\p{Cc}/gu, ' '));
  const picked = sessions[labels.indexOf(await ctx.ui.select('Refer to a session', labels))];
  if (picked) ctx.ui.pasteToEditor(\`baton:\${picked.ref} \`);
}

async function tell(ctx, happening) {
  const { sessionManager, ui, cwd } = ctx;
  const session = { sessionId: sessionManager.getSessionId(), file: sessionManager.getSessionFile() };
  const reply = await tellBaton({ ...happening, ...session }, cwd);
  if (reply.notice) ui.notify(reply.notice, 'info');
  return reply;
}

/** A message that the model sees and the user does not. */
const messageOf = ({ context }) => context && { customType: 'baton-context', content: context, display: false };

/** For a moment at which the model is idle: context starts a turn. */
async function tellAndGoOn(pi, ctx, happening) {
  const reply = await tell(ctx, happening);
  if (reply.context) pi.sendMessage(messageOf(reply), { triggerTurn: true });
  if (reply.quit) ctx.shutdown();
}

async function pickUp(words, ctx, pi) {
  await ctx.waitForIdle();
  const reply = await tell(ctx, { kind: 'command', name: 'pickup', words });
  if (!reply.context) return;
  pi.sendMessage(messageOf(reply));
  // pi stores no command, and the goal is the user's own request.
  pi.sendUserMessage(\`/pickup \${words}\`.trim());
}

const REMINDER = 'baton-reminder';

function followCompactions(pi) {
  pi.on('session_compact', async (_event, ctx) => {
    const reply = await tell(ctx, { kind: 'compacted' });
    if (reply.context) pi.sendMessage({ ...messageOf(reply), customType: REMINDER });
  });
  // A compaction keeps the latest messages, and with them the reminder before.
  pi.on('context', ({ messages }) => {
    const latest = messages.findLast(({ customType }) => customType === REMINDER);
    return latest && { messages: messages.filter((each) => each === latest || each.customType !== REMINDER) };
  });
}

export default function (pi) {
  if (process.env.${HEADLESS_VARIABLE}) return;
  offerTools(pi);
  pi.on('before_agent_start', async (_event, ctx) => ({ message: messageOf(await tell(ctx, { kind: 'prompt' })) }));
  followCompactions(pi);
  pi.on('session_shutdown', async ({ reason }, ctx) => void (reason === 'new' && (await tell(ctx, { kind: 'clearing' }))));
  pi.on('session_start', async ({ reason }, ctx) => void (reason === 'new' && (await tell(ctx, { kind: 'cleared' }))));
  // Unlike \`agent_end\`, it comes once, after any retries. Nothing needs to wait for Baton here.
  pi.on('agent_settled', ({ aborted }, ctx) => {
    tellAndGoOn(pi, ctx, { kind: 'turn-end', canGoOn: ctx.hasUI && !aborted }).catch(() => {});
  });

  const command = (name, description, run) =>
    pi.registerCommand(name, { description, handler: (words, ctx) => showingErrors(ctx, run(words, ctx, pi)) });
  for (const [name, description] of ${JSON.stringify(ALL_COMMANDS.map(({ name, description }) => [name, description]))}) {
    const byHook = (words, ctx) => tellAndGoOn(pi, ctx, { kind: 'command', name, words });
    command(name, description, { handoff: handOff, pickup: pickUp }[name] ?? byHook);
  }
  command('title', 'Set this session’s title, or with no words have Baton’s model write one', title);
  command('session-index', 'Bring Baton’s index of all sessions up to date', (_words, ctx) => indexSessions(ctx));
  pi.registerShortcut('alt+o', {
    description: 'Put a reference to a session in the prompt',
    handler: (ctx) => showingErrors(ctx, pickSession(ctx)),
  });
}
`;
