import { join } from 'node:path';
import { AGENTS_DIR } from '@support/needs.ts';
import { expect, onTestFinished } from 'vitest';
import { userInTmux } from '../terminals/user.ts';

export const LABELS = { claude: 'Claude Code', codex: 'Codex', pi: 'pi', gemini: 'Gemini CLI', opencode: 'OpenCode' };

const READY = {
  claude: '❯',
  codex: 'for shortcuts',
  pi: 'mock-1',
  gemini: 'Type your message',
  opencode: 'Ask anything',
  copilot: '/ commands',
  qwen: 'Type your message',
};

const ARGS = { codex: ['--no-daemon'], gemini: ['--model', 'gemini-2.5-flash'] };

/** Claude Code knows of a plan's limits only when it takes itself for a subscriber. */
const AS_SUBSCRIBER = { ANTHROPIC_API_KEY: undefined, CLAUDE_CODE_OAUTH_TOKEN: 'dummy-token-for-the-mock-model' };

export const commandIn = (agent, name) => (agent === 'codex' ? '$' : '/') + name;

export const inSeconds = (seconds) => Math.floor(Date.now() / 1000) + seconds;

export const clockTime = (seconds) =>
  new Date(seconds * 1000).toLocaleTimeString('en-GB', { hour: '2-digit', minute: '2-digit', timeZone: 'UTC' });

/** A request of the conversation itself, and not one for a title. */
export const isTurn = ({ toolNames, body }) => toolNames.length > 0 && !body.text?.format;

const asksForSummary = ({ messages }) =>
  messages
    .slice(-2)
    .some(({ role, text }) => role === 'user' && /(?:create|provide) a (?:detailed|handoff) summary/i.test(text));

/** A user in tmux who has run `baton setup`. The model answers as `model.reply` says at that moment. */
export async function afterSetup() {
  const model = { reply: () => ({ text: 'All said.' }) };
  const user = await userInTmux({ reply: (request) => model.reply(request), env: { ...AS_SUBSCRIBER, TZ: 'UTC' } });
  const { world, tmux, sees } = user;
  await world.json(['setup', '--yes', '--hotkeys']);
  let isTrusted = false;
  onTestFinished(({ task }) => {
    if (task.result.state === 'fail') for (const { id } of tmux.panes()) console.log(tmux.screen(id));
  });

  /** Codex asks this once after setup. */
  async function trustHooks(pane) {
    if (!isTrusted) await tmux.choose(pane, 'Trust all and continue');
    isTrusted = true;
  }

  async function open(agent, args = []) {
    const argv = ['env', join(AGENTS_DIR, 'bin', agent), ...(ARGS[agent] ?? []), ...args];
    const pane = tmux.run('new-window', '-c', world.cwd, '-P', '-F', '#{pane_id}', '--', ...argv);
    if (agent === 'codex') await trustHooks(pane);
    await sees(pane, READY[agent]);
    return pane;
  }

  /** An Enter that follows the text at once is taken for part of a paste. */
  async function say(pane, text) {
    // Gemini CLI refuses a command until its turn, and the hook that follows it, have ended.
    await expect.poll(() => tmux.screen(pane)).not.toMatch(/\(esc to cancel, |Executing Hook/);
    tmux.run('send-keys', '-t', pane, '-l', '--', text);
    await sees(pane, text.trim());
    await new Promise((resolve) => setTimeout(resolve, 300));
    tmux.press(pane, 'End', 'Enter');
  }

  /** Says something, and returns the request that carried it once the answer is on the screen. */
  async function ask(pane, text, { filler = '', ...extra } = {}) {
    const [before, answer] = [model.reply, `Answer ${world.mock.requests.length}.`];
    const isIt = (request) => isTurn(request) && request.text.includes(text) && !asksForSummary(request);
    model.reply = (request) => (isIt(request) ? { text: filler + answer, ...extra } : before(request));
    await say(pane, text);
    await sees(pane, answer);
    model.reply = before;
    return world.mock.requests.find(isIt);
  }

  /** The screen's words, without the line breaks and borders that an agent puts between them. */
  const words = (pane) => tmux.screen(pane).replace(/[\s│┃]+/g, ' ');
  const reads = (pane, text) => expect.poll(() => words(pane)).toContain(text);

  return { ...user, model, open, trustHooks, say, ask, reads };
}
