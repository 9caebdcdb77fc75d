import { completeHandoff, finishReports, ownHandoff } from '../../handoffs/reports/report-back.ts';
import { callingSession } from '../../sessions/current-session.ts';
import { polish } from '../../writers/polish-report.ts';
import type { Run } from '../call.ts';
import { connect } from '../connect.ts';
import { interruptible } from '../interrupt.ts';

export const run: Run<object> = async (call) => {
  const baton = await connect(call);
  const named = call.args[0] ?? ownHandoff(baton, (await callingSession(baton)).session).id;
  const { id, status } = await completeHandoff(baton, named);
  await interruptible((signal) => finishReports(baton, { of: (handoff) => handoff.id === id, polish, signal }));
  call.out.result({ id, status }, () => `${id} is completed. Its report goes to the session that it came from.`);
};
