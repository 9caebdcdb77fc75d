import type { Hit, SearchResults } from '@baton/contract';
import { whyNearest } from '@baton/contract/nearest-wording';
import { usageError } from '@baton/session';
import type { Baton } from '../../baton.ts';
import { search } from '../../sessions/browse-sessions.ts';
import { sessionReferredTo } from '../../sessions/find-session.ts';
import { sessionPresenter } from '../../sessions/present-session.ts';
import type { Run } from '../call.ts';
import { connect } from '../connect.ts';
import { type FilterOptions, filtersOf } from '../filters.ts';
import { sessionLines } from '../format.ts';
import type { Output } from '../output.ts';

function hitLine(out: Output, { n, snippet, highlights }: Hit): string {
  const edges = [0, ...highlights.flat(), snippet.length];
  const parts = edges
    .slice(1)
    .map((end, index) => out.paint(snippet.slice(edges[index], end), index % 2 ? 'yellow' : undefined));
  return `  ${out.paint(`m${n}`, 'dim')} ${parts.join('')}`;
}

/** A session does not hold its own reference, so no search by words finds it. Those that mention it follow. */
function withReferenced(baton: Baton, query: string, found: SearchResults, limit: number): SearchResults {
  const session = sessionReferredTo(baton, query);
  if (!session) return found;
  const mentions = found.nearest ? [] : found.results;
  const others = mentions.filter((result) => result.session.ref !== session.ref);
  return {
    ...found,
    results: [{ session: sessionPresenter(baton)(session), hits: [] }, ...others].slice(0, limit),
    total: (found.nearest ? 0 : found.total) + Number(others.length === mentions.length),
    nearest: false,
    unknownWords: [],
  };
}

export const run: Run<FilterOptions> = async (call) => {
  const { out } = call;
  const q = call.args[0]?.trim();
  if (!q) throw usageError('The query is empty. Say what to search for.');
  const filters = filtersOf(call.options);
  const baton = await connect(call);
  await baton.indexer.catchUp();
  const found = withReferenced(baton, q, search(baton, { ...filters, q, sort: 'best' }), filters.limit);

  if (found.nearest && !out.json) out.note(`${whyNearest(found.unknownWords)} These are the nearest.`);
  out.result(found, () => {
    const headings = sessionLines(
      out,
      found.results.map(({ session }) => session),
    );
    return found.results
      .map(({ hits }, index) => [headings[index], ...hits.map((hit) => hitLine(out, hit))].join('\n'))
      .join('\n\n');
  });
  if (out.json) return;
  if (found.total === 0) out.note('No session matches. Try fewer words or filters.');
  if (found.partial) out.note('These words are so common that only the newest matches were ranked.');
};
