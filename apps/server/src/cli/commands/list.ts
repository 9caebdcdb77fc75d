import { countSessions } from '@baton/store';
import { agentLimits, limitSentence } from '../../sessions/agent-limits.ts';
import { list } from '../../sessions/browse-sessions.ts';
import type { Run } from '../call.ts';
import { connect } from '../connect.ts';
import { type FilterOptions, filtersOf } from '../filters.ts';
import { sessionLines } from '../format.ts';

export const run: Run<FilterOptions> = async (call) => {
  const { out } = call;
  const filters = filtersOf(call.options);
  const baton = await connect(call);
  await baton.indexer.catchUp({ fullText: false });
  const found = list(baton, filters);
  out.result(found, () => sessionLines(out, found.sessions).join('\n'));

  if (out.json) return;
  for (const limit of agentLimits(baton)) if (limit.reached) out.note(`${limitSentence(baton, limit)}.`);
  if (found.total === 0 && countSessions(baton.index, {}) > 0) out.note('No session matches. Try fewer filters.');
  else if (found.total === 0) out.note('No sessions found. `baton doctor` says where Baton looked.');
  else if (found.total > found.sessions.length)
    out.note(`${found.sessions.length} of ${found.total}. Use --limit for more.`);
};
