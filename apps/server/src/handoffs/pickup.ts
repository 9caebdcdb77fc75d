import { refit } from '@baton/brief';
import { BatonError, type SessionKey, usageError } from '@baton/session';
import { getSession, type IndexedSession } from '@baton/store';
import type { Baton } from '../baton.ts';
import { sessionBefore } from '../sessions/cleared.ts';
import { freshSession } from '../sessions/find-session.ts';
import { keyOf, pickupMark } from '../sessions/lineage.ts';
import { draftHandoff } from './drafts/draft-handoff.ts';
import { writeBriefFiles } from './drafts/handoff-files.ts';
import { draftOf, saveRevision } from './drafts/stored-draft.ts';
import { descendantsOf } from './facts/own-work.ts';
import { transition } from './lifecycle/transition.ts';
import type { PickupRequest } from './request/pickup-words.ts';

const BEGINNING_COMMAND = /^[/$](?:pickup|clear|new)(?:\s|$)/;

/** The session that is to get the brief. */
export interface Receiver {
  /** Undefined where Baton cannot tell which it is. */
  key: SessionKey | undefined;
  cwd: string;
  /** The last of its messages that has nothing to do with the brief. */
  after: number;
  maxChars: number;
}

export interface Pickup {
  source: IndexedSession;
  text: string;
  /** Records that the brief has been handed over, and with `link` that the receiver carries the work on. */
  finish(options: { link: boolean }): void;
}

async function sourceFor(baton: Baton, name: string | undefined, { key, cwd }: Receiver): Promise<IndexedSession> {
  if (name !== undefined) return freshSession(baton, name);
  await baton.indexer.catchUp({ fullText: false });
  const found = sessionBefore(baton, key, cwd);
  if (found) return found;
  throw new BatonError('session_not_found', `No other session was started in ${cwd}.`, 'Name one from `baton list`.');
}

/** One that begins with the command would be titled by it, so it is named after the brief instead. */
const hasSubject = (session: IndexedSession | undefined): boolean =>
  session !== undefined && !session.empty && !BEGINNING_COMMAND.test(session.title);

/** Writes a brief for a session that is already open. Nothing is launched, and no model is asked. */
export async function preparePickup(baton: Baton, request: PickupRequest, receiver: Receiver): Promise<Pickup> {
  const { key, after, maxChars } = receiver;
  const source = await sourceFor(baton, request.session, receiver);
  if (key && keyOf(key) === keyOf(source)) throw usageError(`${source.ref} is this session. Name another.`);
  const target = { agent: key?.agent ?? source.agent, cwd: receiver.cwd };
  const handoff = await draftHandoff(baton, source, { goal: request.goal, target, writer: 'rules' });
  const { id } = handoff;
  const draft = draftOf(baton, handoff);
  let { brief } = draft;
  while (brief.text.length > maxChars) {
    brief = refit(brief, {
      budget: Math.floor(Math.min(brief.tokens, brief.budget) * (maxChars / brief.text.length) * 0.97),
    });
  }
  if (brief !== draft.brief) {
    saveRevision(baton, handoff, { draft: { ...draft, brief }, change: { budget: brief.budget } });
    writeBriefFiles(baton, id, brief);
  }

  // A session that picks up one of its own successors stays their parent.
  const own = key && getSession(baton.index, key);
  const isSuccessor = own && descendantsOf(baton, own).some(({ session }) => session.ref === source.ref);
  const finish: Pickup['finish'] = ({ link }) =>
    baton.store.atomically(() => {
      const child = link && !isSuccessor ? key : undefined;
      if (child) baton.store.marks.change(child, pickupMark(id), after);
      if (child && !hasSubject(own)) baton.store.titles.put(child, { generated: handoff.title });
      // Baton runs no agent for it, so there is nothing to follow in the list of handoffs.
      transition(baton, id, 'start', { childAgent: child?.agent, childId: child?.id, startedAt: Date.now() });
      transition(baton, id, 'end');
      transition(baton, id, 'remove');
    });
  return { source, text: brief.text, finish };
}
