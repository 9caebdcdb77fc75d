import { preparePickup } from '../handoffs/pickup.ts';
import { parsePickup } from '../handoffs/request/pickup-words.ts';
import { positionOf } from '../handoffs/updates/heard.ts';
import { agentNamed } from '../machine/agents.ts';
import { titleOf } from '../sessions/find-session.ts';
import { type Hook, ownSession, type Saying } from './hook.ts';

/** Unlike the other commands, this one goes on to the model, with the brief beside it. */
export async function pickUp(hook: Hook, words: string): Promise<Saying[]> {
  const { baton, agent, key } = hook;
  const own = await ownSession(hook);
  const { source, text, finish } = await preparePickup(baton, parsePickup(baton, words), {
    key,
    cwd: own?.cwd ?? baton.config.cwd,
    after: own ? positionOf(baton, own) : 0,
    maxChars: agent.hooks.maxContextChars,
  });
  const notice = `Baton: picked up “${titleOf(source)}” from ${agentNamed(baton, source.agent).label} (${source.ref}).`;
  const say: Saying = () => {
    finish({ link: true });
    return { context: text, notice };
  };
  return [say];
}
