import { removeHandoff } from '../../handoffs/remove-handoff.ts';
import type { Run } from '../call.ts';
import { connect } from '../connect.ts';

export const run: Run<object> = async (call) => {
  const [id = ''] = call.args;
  await removeHandoff(await connect(call), id);
  call.out.result({ id, discarded: true }, () => `Discarded ${id}.`);
};
