import { shellLine } from '@baton/session';
import { addSession } from '@support/add-session.ts';
import { scratchWorld } from '@support/scratch.ts';
import { BATON } from '@support/world.ts';
import { expect } from 'vitest';
import { startTmux } from './tmux-server.ts';

/** A user at a tmux prompt, with the real agents installed and one earlier session. */
export async function userInTmux(options) {
  const world = await scratchWorld({ agents: true, ...options });
  const source = addSession(world, 'claude');
  const tmux = startTmux({ env: world.env, cwd: world.cwd });
  return {
    world,
    source,
    tmux,
    typeBaton: (args, pane = tmux.first) => tmux.type(pane, shellLine([process.execPath, BATON, ...args])),
    sees: (pane, text) => expect.poll(() => tmux.screen(pane)).toContain(text),
    handoffs: async () => (await world.json(['handoffs'])).handoffs,
    /** Waits for a pane other than these. */
    async newPane(known = [tmux.first]) {
      const find = () => tmux.panes().find(({ id }) => !known.includes(id));
      await expect.poll(find).toBeDefined();
      return find();
    },
  };
}

/** Waits until the model is sent a user's message with this text in it, and returns that message. */
export async function promptWith({ mock }, text) {
  const holds = (message) => message.role === 'user' && message.text.includes(text);
  return (await mock.waitFor(({ messages }) => messages.some(holds), 60_000)).messages.find(holds).text;
}

/** What a model replies when it is asked to write a brief. */
export const WRITTEN = JSON.stringify({
  items: [{ section: 'decisions', text: 'Round to centimetres.', sources: [3] }],
});
