import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createAgents, inspectInstall } from '@baton/agents';
import { AGENTS_DIR } from '@support/needs.ts';
import { hostFor } from '@support/read-session.ts';
import { scratchWorld } from '@support/scratch.ts';
import { expect, onTestFinished } from 'vitest';
import { startTmux } from '../terminals/tmux-server.ts';

const installs = new Map();

const isTitleRequest = ({ body, text }) =>
  body.text?.format || /You are a title generator|Summarize the user's primary intent/.test(text);

const readIfAny = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : undefined);

/** One real agent in a scratch world, with `recorder.js` in Baton's place. `replies` are given in order, then "ok". */
export async function installedAgent(name, replies = []) {
  const world = await scratchWorld({ agents: true, reply: (request) => !isTitleRequest(request) && replies.shift() });
  const host = hostFor(world.home, world.env);
  const agent = createAgents(host).find((candidate) => candidate.name === name);
  if (!installs.has(name)) installs.set(name, inspectInstall(agent, join(AGENTS_DIR, 'bin', name), host, world.data));
  const install = await installs.get(name);
  const baton = [process.execPath, join(import.meta.dirname, 'recorder.js'), world.root];

  /** Starts the TUI in tmux, as `command` says. */
  function open(request) {
    const { cwd } = world;
    const command = agent.command({ cwd, runFolder: join(world.root, 'run'), extraArgs: [], ...request }, install);
    const tmux = startTmux({ env: { ...world.env, ...command.env }, cwd });
    const inputFile = join(world.root, 'input');
    writeFileSync(inputFile, command.input ?? '');
    const piped = command.input ? ['/bin/sh', '-c', 'exec "$@" < "$0"', inputFile] : [];
    const argv = [...piped, install.path, ...command.args];
    const pane = tmux.run('new-window', '-c', cwd, '-P', '-F', '#{pane_id}', '--', ...argv);
    const isRunning = () => tmux.panes().some(({ id }) => id === pane);
    const screen = () => tmux.screen(pane);
    const shows = (text) => expect.poll(screen).toContain(text.trim());
    onTestFinished(async () => {
      const pid = tmux.panes().find(({ id }) => id === pane)?.pid;
      if (pid) process.kill(-pid, 'SIGKILL');
      await expect.poll(isRunning).toBe(false);
    });
    return {
      command,
      pane,
      screen,
      shows,
      title: () => tmux.run('display-message', '-p', '-t', pane, '#{pane_title}'),
      isRunning,
      press: (...keys) => tmux.press(pane, ...keys),
      choose: (option) => tmux.choose(pane, option),
      /** An Enter that follows the text at once is taken for part of a paste. */
      async type(text) {
        tmux.run('send-keys', '-t', pane, '-l', '--', text);
        await shows(text);
        tmux.press(pane, 'End', 'Enter');
      },
    };
  }

  function setUp() {
    for (const edit of agent.setup(baton)) {
      mkdirSync(dirname(edit.file), { recursive: true });
      writeFileSync(edit.file, edit.add(readIfAny(edit.file)));
    }
  }

  return {
    ...world,
    agent,
    install,
    baton,
    replies,
    open,
    setUp,
    write: (turns) => agent.write({ title: 'Tide tables', cwd: world.cwd, turns }, install),
    ask: (request) => agent.headless({ signal: new AbortController().signal, ...request }, install),
    /** The first request of the conversation itself that holds this text. */
    requestWith: (text) =>
      world.mock.waitFor((request) => !isTitleRequest(request) && request.text.includes(text), 60_000),
    /** Sets what the recorder prints for a command. */
    answer: (command, text) => writeFileSync(join(world.root, `${command}.out`), text),
    calls: (command) =>
      (readIfAny(join(world.root, 'calls.jsonl')) ?? '')
        .split('\n')
        .flatMap((line) => (line ? JSON.parse(line) : []))
        .filter(({ args }) => args[0] === command),
  };
}
