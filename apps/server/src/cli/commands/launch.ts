import { withDataFolder } from '../../config.ts';
import { findHandoff } from '../../usecases/handoff-status.ts';
import type { Run } from '../call.ts';
import { connect } from '../connect.ts';
import { runHere } from '../start-handoff.ts';

export const run: Run<{ home?: string }> = async (call) => {
  const {
    out,
    options,
    args: [id = ''],
  } = call;
  const config = options.home ? withDataFolder(call.config, options.home) : call.config;
  const baton = await connect({ ...call, config });
  const exitCode = await runHere(baton, out, id);
  out.result({ id, status: findHandoff(baton, id).status, exitCode }, () => '');
  return exitCode === 0 ? 0 : 1;
};
