import type { Handoff } from '@baton/contract';
import type { Baton } from '../../baton.ts';
import { draftOf } from '../../handoffs/drafts/stored-draft.ts';
import { findHandoff } from '../../handoffs/handoff-status.ts';
import { handoffPresenter, listHandoffs } from '../../handoffs/present-handoff.ts';
import type { Run } from '../call.ts';
import { connect } from '../connect.ts';
import { age, table } from '../format.ts';
import type { Output } from '../output.ts';

const lines = (out: Output, handoffs: Handoff[]): string[] =>
  table(
    handoffs.map(({ id, status, quit, updatedAt, source, child, target, title }) => [
      id,
      quit ? 'ended' : status,
      age(updatedAt),
      `${source?.ref ?? '?'} → ${child?.ref ?? target.agent}`,
      out.paint(title, 'bold'),
    ]),
  );

function printOne(baton: Baton, out: Output, id: string): void {
  const row = findHandoff(baton, id);
  const brief = row.kind === 'handoff' ? draftOf(baton, row).brief.text : null;
  const handoff = { ...handoffPresenter(baton)(row), brief };
  const details = [handoff.error, ...handoff.warnings, handoff.report ?? brief].flatMap((text) =>
    text ? out.paint(text) : [],
  );
  out.result({ handoffs: [handoff] }, () => [...lines(out, [handoff]), ...details].join('\n\n'));
}

export const run: Run<object> = async (call) => {
  const {
    out,
    args: [id],
  } = call;
  const baton = await connect(call);
  // A child is linked to its handoff once its session has been read.
  await baton.indexer.catchUp({ fullText: false });
  if (id !== undefined) return printOne(baton, out, id);

  const all = listHandoffs(baton);
  out.result(all, () => lines(out, all.handoffs).join('\n'));
  if (all.handoffs.length === 0 && !out.json) out.note('No handoffs yet. Start one with `baton handoff`.');
};
