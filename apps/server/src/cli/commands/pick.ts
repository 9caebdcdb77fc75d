import { BatonError, usageError } from '@baton/session';
import { typeInPane } from '@baton/terminals';
import { callingPane, terminalHost } from '../../machine/panes.ts';
import type { Run } from '../call.ts';
import { connect } from '../connect.ts';
import { type FilterOptions, filtersOf } from '../filters.ts';
import { candidates, pickSession } from '../picker.ts';

/** The shell's code for Ctrl-C, so that `baton pick && …` goes no further. */
const EXIT_CANCELLED = 130;

export const run: Run<FilterOptions & { pane?: string }> = async (call) => {
  const { config, out } = call;
  const { pane: paneId, ...options } = call.options;
  const query = call.args[0]?.trim() ?? '';
  const filters = filtersOf(options);
  // Only the reference goes to stdout, which is usually a pipe.
  const canAsk = process.stdin.isTTY && process.stderr.isTTY;
  if (!canAsk && !query) throw usageError('Picking needs a terminal. Without one, give a query to get its best match.');
  const baton = await connect(call);
  const pane = paneId === undefined ? undefined : await callingPane(baton, paneId);
  await baton.indexer.catchUp();

  const [best] = await candidates(baton, canAsk ? '' : query, filters);
  if (!best) throw new BatonError('session_not_found', 'No session matches.', 'Try fewer words or filters.');
  const session = canAsk ? await pickSession(baton, query, filters) : best.session;
  // A hotkey's popup stays open on a failure, to show it.
  if (!session) return pane ? 0 : EXIT_CANCELLED;
  const reference = `baton:${session.ref}`;
  if (pane) await typeInPane(`${reference} `, pane, terminalHost(config));
  out.result({ reference, session }, () => reference);
  return 0;
};
