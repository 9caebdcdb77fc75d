import { usageError } from '@baton/session';
import { resolveSession, titleOf } from '../../sessions/find-session.ts';
import { generateTitle, renameSession } from '../../writers/titles.ts';
import type { Run } from '../call.ts';
import { connect } from '../connect.ts';
import { interruptible } from '../interrupt.ts';
import { withStatus } from '../status-line.ts';

export const run: Run<{ auto?: boolean; clear?: boolean }> = async (call) => {
  const { out, options } = call;
  const [name, text] = call.args;
  if ([text, options.auto, options.clear].filter(Boolean).length > 1)
    throw usageError('Choose only one of a title, --auto and --clear.');
  const baton = await connect(call);
  const session = await resolveSession(baton, name);

  let title = titleOf(session);
  if (options.auto)
    title = await withStatus('Asking for a title', () =>
      interruptible((signal) => generateTitle(baton, session, signal)),
    );
  else if (text || options.clear) title = renameSession(baton, session, text ?? '');
  out.result({ title }, () => title);
};
