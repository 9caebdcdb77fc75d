import { chainThrough, setFinished } from '../../sessions/chains.ts';
import { resolveSession } from '../../sessions/find-session.ts';
import type { Run } from '../call.ts';
import { connect } from '../connect.ts';

export const run: Run<{ undo?: boolean }> = async (call) => {
  const baton = await connect(call);
  const session = await resolveSession(baton, call.args[0]);
  // The mark is the length of each of its sessions, so all must be up to date.
  await baton.indexer.catchUp({ fullText: false });
  const chain = chainThrough(baton, session);
  const finished = !call.options.undo;
  setFinished(baton, chain, finished);
  const { id, ref } = chain.head;
  call.out.result({ id, finished }, () =>
    finished ? `The chain of ${ref} is finished. Typing in it again reopens it.` : `The chain of ${ref} is open again.`,
  );
};
