import type { Chain } from '@baton/contract';
import { POINT_LABELS } from '@baton/contract/point-labels';
import { oneLine, shorten } from '@baton/session';
import { countSessions } from '@baton/store';
import { chainStatus } from '../../handoffs/status/chain-status.ts';
import { placeOf, uncommittedText } from '../../handoffs/status/chain-text.ts';
import type { Run } from '../call.ts';
import { connect } from '../connect.ts';
import { type FilterOptions, filtersOf } from '../filters.ts';
import { age, sessionHeading, table } from '../format.ts';
import type { Output } from '../output.ts';

const DEFAULT_CHAINS = '10';
const MAX_POINT_CHARS = 160;

function chainLines(out: Output, chain: Chain): string {
  const { session, points } = chain;
  const about = [session.ref, ...placeOf(chain), age(chain.updatedAt), chain.finished && 'finished'].filter(Boolean);
  const rows = table([
    ...points.map(({ kind, text, n }) => [
      POINT_LABELS[kind],
      out.paint(shorten(oneLine(text), MAX_POINT_CHARS), kind === 'failing' ? 'red' : undefined) +
        (n === null ? '' : out.paint(` [m${n}]`, 'dim')),
    ]),
    ...(chain.uncommitted.length > 0 ? [['Uncommitted', out.paint(uncommittedText(chain), 'yellow')]] : []),
    ['Continue', out.paint(chain.action.command, 'green')],
  ]);
  return [sessionHeading(out, session), out.paint(about.join(' · '), 'dim'), ...rows].join('\n  ');
}

export const run: Run<FilterOptions & { all?: boolean; finished?: boolean }> = async (call) => {
  const { config, out } = call;
  const { all, finished, ...options } = call.options;
  const query = { ...filtersOf({ limit: DEFAULT_CHAINS, ...options }), finished };
  const here = all || query.project ? undefined : config.cwd;
  const baton = await connect(call);
  await baton.indexer.catchUp({ fullText: false });
  const found = await chainStatus(baton, query, here);

  out.result(found, () =>
    found.chains
      .flatMap((chain, position) => {
        const startsProject = !here && (position === 0 || chain.project !== found.chains[position - 1]?.project);
        return [
          ...(startsProject ? [out.paint(`── ${chain.project ?? 'No folder'} ──`, 'dim')] : []),
          chainLines(out, chain),
        ];
      })
      .join('\n\n'),
  );
  if (out.json) return;
  if (query.project && countSessions(baton.index, { project: query.project }) === 0)
    out.note(`No project is named "${query.project}". \`baton status --all\` names them.`);
  else if (found.chains.length === 0)
    out.note(here ? 'Nothing is open in this project. For the others, add --all.' : 'Nothing is open.');
  else if (found.more)
    out.note('\nOlder ones are left out. Use --limit for more, and `baton finish SESSION` to put one away.');
};
