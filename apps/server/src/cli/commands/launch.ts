import { once } from 'node:events';
import { messageOf } from '@baton/session';
import type { Baton } from '../../baton.ts';
import { withDataFolder } from '../../config.ts';
import { findHandoff } from '../../handoffs/handoff-status.ts';
import { launchHandoff } from '../../handoffs/launch/launch-handoff.ts';
import { rivalOf } from '../../handoffs/launch/place-launch.ts';
import type { Run } from '../call.ts';
import { connect } from '../connect.ts';
import type { Output } from '../output.ts';
import { runHere } from '../start-handoff.ts';

async function closeWith(out: Output, reason: string): Promise<number> {
  out.note(`${reason}\nPress Enter to close this pane.`);
  await once(process.stdin.resume(), 'data');
  process.stdin.pause();
  return 1;
}

/** Reviews in a pane that closes afterwards, and launches in the one that the handoff replaces. */
async function reviewForOtherPane(baton: Baton, out: Output, id: string): Promise<number> {
  try {
    const { keepAsDraft, reviewHere } = await import('../review/review.ts');
    const accepted = await reviewHere(baton, out, id);
    if (!accepted) return 0;
    // Of two that both launched, the second would end the first one's agent.
    const rival = rivalOf(baton, findHandoff(baton, id));
    if (rival) return await closeWith(out, `${rival.id} took this handoff’s place. ${await keepAsDraft(baton, id)}`);
    await launchHandoff(baton, id, { reviewedVersion: accepted.version });
    return 0;
  } catch (error) {
    return closeWith(out, messageOf(error));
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
