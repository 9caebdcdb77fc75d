import type { Agent, HookEvent, HookReply, Hooks } from '@baton/agents';
import type { HookBehaviour } from '@baton/contract';
import type { Fields, SessionKey } from '@baton/session';
import { getSession, type IndexedSession } from '@baton/store';
import type { Baton } from '../baton.ts';
import { readSettings } from '../machine/settings.ts';
import { keyOf } from '../sessions/lineage.ts';
import { showTitle } from '../sessions/show-title.ts';

/** One run of `baton hook`. */
export interface Hook {
  baton: Baton;
  agent: Agent & { hooks: Hooks };
  event: HookEvent;
  key: SessionKey;
  /** The event as the agent sent it. */
  payload: Fields;
}

/**
 * Something to say, worked out but not yet recorded as said. It is called in the transaction in which the reply is
 * printed, with the characters of context that are left, so that a hook that dies before then has lost nothing.
 */
export type Saying = (room: number) => HookReply | undefined;

export const saying = (reply: HookReply): Saying[] => [() => reply];

export const isOn = ({ baton }: Hook, behaviour: HookBehaviour): boolean =>
  !readSettings(baton.store).hooksOff.includes(behaviour);

export const typed = ({ agent }: Hook, command: string): string => agent.hooks.commandPrefix + command;

/** The hook's session as it is now. Undefined if its agent has stored nothing of it yet. */
export async function ownSession({ baton, event, key }: Hook): Promise<IndexedSession | undefined> {
  await (event.file ? baton.indexer.catchUpFile(event.file) : baton.indexer.catchUpNamed(keyOf(key)));
  // /pickup names a session before its agent has stored it.
  const title = baton.store.titles.get(key);
  if (title) showTitle(baton, title);
  return getSession(baton.index, key);
}
