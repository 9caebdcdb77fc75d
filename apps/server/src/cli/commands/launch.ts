import { once } from 'node:events';
import { messageOf } from '@baton/session';
import type { Baton } from '../../baton.ts';
import { withDataFolder } from '../../config.ts';
import { findHandoff } from '../../handoffs/handoff-status.ts';
import { launchHandoff } from '../../handoffs/launch/launch-handoff.ts';
import type { Run } from '../call.ts';
import { connect } from '../connect.ts';
import type { Output } from '../output.ts';
import { runHere } from '../start-handoff.ts';

/** Reviews in a pane that closes afterwards, and launches in the one that the handoff replaces. */
async function reviewForOtherPane(baton: Baton, out: Output, id: string): Promise<number> {
  try {
    const accepted = await (await import('../review/review.ts')).reviewHere(baton, out, id);
    if (accepted) await launchHandoff(baton, id, { reviewedVersion: accepted.version });
    return 0;
  } catch (error) {
    out.note(`${messageOf(error)}\nPress Enter to close this pane.`);
    await once(process.stdin.resume(), 'data');
    process.stdin.pause();
    return 1;
  }
}

export const run: Run<{ home?: string; reviewOnly?: boolean }> = async (call) => {
  const { out, options } = call;
  const [id = ''] = call.args;
  const config = options.home ? withDataFolder(call.config, options.home) : call.config;
  const baton = await connect({ ...call, config });
  if (options.reviewOnly && out.interactive) return reviewForOtherPane(baton, out, id);

  const exitCode = await runHere(baton, out, id);
  out.result({ id, status: findHandoff(baton, id).status, exitCode }, () => '');
  return exitCode === 0 ? 0 : 1;
};
