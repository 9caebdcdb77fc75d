import { plural, usageError } from '@baton/session';
import { indexStatus } from '@baton/store';
import { scanLatest } from '../../handoffs/facts/scan.ts';
import { restoreTitles } from '../../writers/titles.ts';
import type { Run } from '../call.ts';
import { connect } from '../connect.ts';

export const run: Run<{ rebuild?: boolean; status?: boolean }> = async (call) => {
  const { out, options } = call;
  if (options.rebuild && options.status) throw usageError('Choose only one of --rebuild and --status.');
  const baton = await connect(call);
  const { index, indexer } = baton;
  if (!options.status) {
    await (options.rebuild ? indexer.rebuild() : indexer.catchUp());
    restoreTitles(baton);
    if (!index.readOnly) scanLatest(baton);
  }

  const status = indexStatus(index);
  out.result(status, () =>
    [
      ...status.skipped.map(({ file, reason }) => out.paint(`Skipped in ${file}: ${reason}`)),
      `${plural(status.sessions, 'session')} and ${plural(status.messages, 'message')} are indexed.`,
    ].join('\n'),
  );
};
