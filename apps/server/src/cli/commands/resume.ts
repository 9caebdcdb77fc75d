import { type BatonError, hasCode, printable } from '@baton/session';
import type { HandoffRow, IndexedSession } from '@baton/store';
import { withFactsAhead } from '../../facts-ahead.ts';
import { prepareResume, type Resumption } from '../../handoffs/launch/resume-session.ts';
import { limitsOf, type TargetOptions, targetOf } from '../../handoffs/request/options.ts';
import { callingPane } from '../../machine/panes.ts';
import { HERE } from '../../machine/terminal-names.ts';
import type { Run } from '../call.ts';
import { chooseSession } from '../choose-session.ts';
import { connect } from '../connect.ts';
import { startHandoff } from '../start-handoff.ts';

/** Asks how to get past an obstacle. Undefined if the user would rather stop. */
async function askForRemedy(
  { code, problem, message }: BatonError,
  folder: string,
): Promise<Partial<Resumption> | undefined> {
  const { isCancel, select, text } = await import('@clack/prompts');
  if (code === 'folder_missing') {
    const cwd = await text({
      message: `${printable(problem)} Continue in which folder?`,
      initialValue: folder,
    });
    return isCancel(cwd) ? undefined : { cwd };
  }
  const choice = await select({
    message,
    options: [
      { value: 'fork', label: 'Fork it' },
      { value: 'force', label: 'Resume it anyway' },
    ],
  });
  return isCancel(choice) ? undefined : { [choice]: true };
}

export const run: Run<TargetOptions & { fork?: boolean; pane?: string }> = async (call) => {
  const { config, out, options, agentArgs } = call;
  const baton = await connect(call);
  const origin = await callingPane(baton, options.pane);
  const hotkeyPane = options.pane === undefined ? undefined : origin;
  const asked: Resumption = {
    ...targetOf(config, options, hotkeyPane?.terminal ?? HERE),
    ...limitsOf(options),
    to: options.to,
    fork: options.fork,
    // A script cannot be asked, so it gets a warning.
    force: !out.interactive,
    agentArgs,
    origin,
  };
  const choose = (): Promise<IndexedSession | undefined> => chooseSession(baton, out, call.args[0], hotkeyPane);
  const { session, factsReady } = options.to ? await withFactsAhead(baton, choose) : { session: await choose() };
  if (!session) return 1;
  await factsReady;

  const prepare = async (request: Resumption): Promise<HandoffRow | undefined> => {
    try {
      return await prepareResume(baton, session, request);
    } catch (error) {
      if (!hasCode(error, 'folder_missing', 'session_open') || !out.interactive) throw error;
      const remedy = await askForRemedy(error, config.cwd);
      return remedy && prepare({ ...request, ...remedy });
    }
  };

  const handoff = await prepare(asked);
  return handoff ? startHandoff(baton, out, handoff) : 1;
};
