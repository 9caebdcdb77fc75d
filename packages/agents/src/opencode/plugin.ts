import type { Argv } from '../agent.ts';
import { HEADLESS_VARIABLE } from '../hooks.ts';
import { OWN_FILE_MARK } from '../shared/config-edits.ts';
import { tellBatonSource } from '../shared/plugin-hooks.ts';
import { SLASH_COMMANDS } from './slash-commands.ts';

/** A shorter wait is a hiccup, which OpenCode is best left to retry. */
const MIN_LIMIT_MS = 20_000;

/** The source of the plugin that `baton setup` installs. */
export const setupPlugin = (baton: Argv): string => `\
// ${OWN_FILE_MARK}
import { execFile } from 'node:child_process';

const PROMPTS = ${JSON.stringify(Object.fromEntries(SLASH_COMMANDS.map(({ name, prompt }) => [name, prompt])))};

${tellBatonSource(baton, 'opencode')}

export const Baton = async ({ client, directory }) => {
  if (process.env.${HEADLESS_VARIABLE}) return {};
  /** The sessions that wait for a limit to reset, and when it does. */
  const waiting = new Map();
  /** What a command had to add to the message that it becomes. */
  const pending = new Map();
  /** What each session is reminded of from a compaction until the next prompt, which stores it. */
  const reminders = new Map();

  async function tell(sessionId, happening) {
    const reply = await tellBaton({ ...happening, sessionId }, directory);
    const body = { message: reply.notice, variant: 'info', duration: 20000 };
    if (reply.notice) client.tui.showToast({ body }).catch(() => {});
    return reply;
  }

  const abort = (id) => client.session.abort({ path: { id } }).catch(() => {});

  return {
    async 'command.execute.before'({ command: name, sessionID, arguments: words }, { parts }) {
      // The user may have a command of the same name.
      if (!parts.some(({ text }) => PROMPTS[name] && text?.startsWith(PROMPTS[name]))) return;
      const reply = await tell(sessionID, { kind: 'command', name, words });
      // Throwing is the only way to keep a command from the model.
      if (reply.stop) throw new Error(reply.notice);
      pending.set(sessionID, reply);
    },

    async 'chat.message'({ sessionID }, { message, parts }) {
      const { context } = pending.get(sessionID) ?? (await tell(sessionID, { kind: 'prompt' }));
      pending.delete(sessionID);
      waiting.delete(sessionID);
      reminders.delete(sessionID);
      const part = { id: \`\${parts.at(-1)?.id}b\`, sessionID, messageID: message.id, type: 'text', synthetic: true };
      if (context) parts.push({ ...part, text: context });
    },

    async 'experimental.chat.system.transform'({ sessionID }, { system }) {
      const reply = await reminders.get(sessionID);
      if (reply?.context) system.push(reply.context);
    },

    // It runs before every request, and so before the retry that follows a reset.
    async 'chat.params'({ sessionID }) {
      if (!(waiting.get(sessionID) <= Date.now() + 1000)) return;
      waiting.delete(sessionID);
      if ((await tell(sessionID, { kind: 'continuation' })).stop) await abort(sessionID);
    },

    async event({ event: { type, properties } }) {
      const { sessionID, status } = properties;
      if (type === 'session.compacted') reminders.set(sessionID, tell(sessionID, { kind: 'compacted', untilPrompt: true }));
      if (type === 'session.idle') await tell(sessionID, { kind: 'turn-end' });
      if (type !== 'session.status' || status.type !== 'retry' || status.next < Date.now() + ${MIN_LIMIT_MS}) return;
      if (!status.action && !/limit|quota|too many requests|429/i.test(status.message)) return;
      waiting.set(sessionID, status.next);
      await tell(sessionID, { kind: 'limit', resetsAt: status.next });
    },
  };
};
`;
