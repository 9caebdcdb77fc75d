import { forget } from '../../handoffs/forget-session.ts';
import { resolveSession } from '../../sessions/find-session.ts';
import type { Run } from '../call.ts';
import { connect } from '../connect.ts';

export const run: Run<object> = async (call) => {
  const { out } = call;
  const baton = await connect(call);
  const session = await resolveSession(baton, call.args[0]);
  forget(baton, session);
  const { id, agent, ref, file, gone } = session;
  out.result({ id, agent, forgotten: true }, () =>
    out.paint(`Forgot ${ref} and its handoffs.${gone ? '' : ` The agent's file stays: ${file}`}`),
  );
};
