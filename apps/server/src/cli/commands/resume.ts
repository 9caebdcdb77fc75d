import { type BatonError, hasCode, printable } from '@baton/session';
import type { HandoffRow, IndexedSession } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { prepareResume, type Resumption, resumedAs } from '../../handoffs/launch/resume-session.ts';
import { namedAgent } from '../../handoffs/request/named-agent.ts';
import { limitsOf, type TargetOptions, targetOf } from '../../handoffs/request/options.ts';
import { callingPane } from '../../machine/panes.ts';
import { HERE } from '../../machine/terminal-names.ts';
import type { Run } from '../call.ts';
import { chooseSession } from '../choose-session.ts';
import { connect } from '../connect.ts';
import { startHandoff } from '../start-handoff.ts';

interface Attempt {
  session: IndexedSession;
  request: Resumption;
}

/** Asks how to get past an obstacle. Undefined if the user would rather stop. */
async function askForRemedy(
  baton: Baton,
  error: BatonError,
  { session, request }: Attempt,
): Promise<Attempt | undefined> {
  const { isCancel, select, text } = await import('@clack/prompts');
  const changed = (change: Partial<Resumption>): Attempt => ({ session, request: { ...request, ...change } });
  if (error.code === 'folder_missing') {
    const message = `${printable(error.problem)} Continue in which folder?`;
    const cwd = await text({ message, initialValue: baton.config.cwd });
    return isCancel(cwd) ? undefined : changed({ cwd });
  }
  const existing = error.code === 'already_resumed' && resumedAs(baton, session, request);
  const options = existing
    ? [
        { value: { session: existing, request }, label: 'Continue that one' },
        { value: changed({ again: true }), label: 'Start another' },
      ]
    : [
        { value: changed({ fork: true }), label: 'Fork it' },
        { value: changed({ force: true }), label: 'Resume it anyway' },
      ];
  const choice = await select({ message: error.problem, options });
  return isCancel(choice) ? undefined : choice;
}

type ResumeRun = Run<TargetOptions & { fork?: boolean; pane?: string }>;

/** `meant` leads from the session that the user named to the one to resume. */
export const resuming =
  (meant: (baton: Baton, named: IndexedSession) => IndexedSession): ResumeRun =>
  async (call) => {
    const { config, out, options, agentArgs } = call;
    const baton = await connect(call);
    const origin = await callingPane(baton, options.pane);
    const hotkeyPane = options.pane === undefined ? undefined : origin;
    const asked: Resumption = {
      ...targetOf(config, options, hotkeyPane?.terminal ?? HERE),
      ...limitsOf(options),
      fork: options.fork,
      // A script cannot be asked, so it gets a warning.
      force: !out.interactive,
      again: !out.interactive && 'with-warning',
      agentArgs,
      origin,
    };
    const named = await chooseSession(baton, out, call.args[0], hotkeyPane);
    if (!named) return 1;
    const session = meant(baton, named);

    const prepare = async (attempt: Attempt): Promise<HandoffRow | undefined> => {
      try {
        return await prepareResume(baton, attempt.session, attempt.request);
      } catch (error) {
        if (!hasCode(error, 'folder_missing', 'session_open', 'already_resumed') || !out.interactive) throw error;
        const next = await askForRemedy(baton, error, attempt);
        return next && prepare(next);
      }
    };

    const handoff = await prepare({ session, request: { ...asked, to: await namedAgent(baton, session, options.to) } });
    return handoff ? startHandoff(baton, out, handoff) : 1;
  };

export const run = resuming((_baton, named) => named);
