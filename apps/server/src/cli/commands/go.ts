import { runningDashboard } from '../../dashboard/address.ts';
import { openPage } from '../../dashboard/open-page.ts';
import { goToSession } from '../../sessions/go-to-session.ts';
import type { Run } from '../call.ts';
import { chooseSession } from '../choose-session.ts';
import { connect } from '../connect.ts';

export const run: Run<object> = async (call) => {
  const { config, out } = call;
  const baton = await connect(call);
  const session = await chooseSession(baton, out, call.args[0]);
  if (!session) return 1;
  const place = await goToSession(baton, session);
  const dashboard = place.terminalId && (await runningDashboard(config));
  if (dashboard) await openPage(config, dashboard, `/sessions/${session.ref}?terminal=${place.terminalId}`);
  out.result(place, () => out.paint(`Went to ${session.ref} in ${place.terminal}.`));
  return 0;
};
