import { BatonError } from '@baton/session';
import type { Run } from '../call.ts';
import { connect } from '../connect.ts';
import { type FilterOptions, filtersOf, usageError } from '../options.ts';
import { candidates, pickSession } from '../picker.ts';

/** The shell's code for Ctrl-C, so that `baton pick && …` goes no further. */
const EXIT_CANCELLED = 130;

export const run: Run<FilterOptions> = async (call) => {
  const { out } = call;
  const query = call.args[0]?.trim() ?? '';
  const filters = filtersOf(call.options);
  // Only the reference goes to stdout, which is usually a pipe.
  const canAsk = process.stdin.isTTY && process.stderr.isTTY;
  if (!canAsk && !query) throw usageError('Picking needs a terminal. Without one, give a query to get its best match.');
  const baton = await connect(call);
  await baton.indexer.catchUp();

  const [best] = await candidates(baton, canAsk ? '' : query, filters);
  if (!best) throw new BatonError('not-found', 'session_not_found', 'No session matches. Try fewer words or filters.');
  const session = canAsk ? await pickSession(baton, query, filters) : best.session;
  if (!session) return EXIT_CANCELLED;
  const reference = `baton:${session.ref}`;
  out.result({ reference, session }, () => reference);
  return 0;
};
