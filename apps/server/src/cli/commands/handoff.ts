import type { Launched } from '@baton/contract';
import { showInDashboard } from '../../usecases/dashboard/client.ts';
import { presentDraft } from '../../usecases/drafts/review-draft.ts';
import { launchCommand } from '../../usecases/launch/launch-handoff.ts';
import { callingPane } from '../../usecases/launch/panes.ts';
import { HERE } from '../../usecases/launch/terminal-names.ts';
import { fallbackWarning } from '../../usecases/models/writer-jobs.ts';
import { draftAsAsked, goesToDashboard, type HandoffOptions } from '../../usecases/request/handoff-request.ts';
import { parseWords } from '../../usecases/request/handoff-words.ts';
import type { Call, Run } from '../call.ts';
import { chooseSession } from '../choose-session.ts';
import { connect } from '../connect.ts';
import { finishWriting } from '../review/writer.ts';
import { startHandoff } from '../start-handoff.ts';

interface Options extends HandoffOptions {
  pane?: string;
  words?: string;
  /** An agent's own `/handoff` is calling. It gives its terminal to the reply's `command`, if there is one. */
  fromAgent?: boolean;
}

function withWords({ options, agentArgs }: Call<Options>): { options: Options; agentArgs: string[] } {
  const typed = parseWords(options.words ?? '');
  const merged = { ...options, ...typed.options };
  return {
    options: options.fromAgent && !merged.terminal ? { ...merged, replace: false } : merged,
    agentArgs: [...agentArgs, ...typed.agentArgs],
  };
}

export const run: Run<Options> = async (call) => {
  const { config, out } = call;
  const { options, agentArgs } = withWords(call);
  const baton = await connect(call);
  const origin = await callingPane(baton, options.pane);
  const hotkeyPane = options.pane === undefined ? undefined : origin;
  const session = await chooseSession(baton, out, call.args[0], hotkeyPane);
  if (!session) return 0;

  const byPerson = out.interactive || options.fromAgent === true;
  const drafted = await draftAsAsked(baton, session, {
    options,
    agentArgs,
    origin,
    fallback: { terminal: hotkeyPane?.terminal ?? HERE },
    byPerson,
    countdown: !byPerson && baton.agents.some((agent) => agent.caller(config.env)),
  });
  const isLaunched = !options.print && !goesToDashboard(options, drafted);
  // Wherever someone is to see the draft later, the writer runs there, and this caller need not wait.
  const isFinal = options.print || (isLaunched && drafted.target.terminal === HERE && !byPerson);
  const handoff = isFinal ? await finishWriting(baton, out, drafted.id) : drafted;
  const { id, brief, tokens, budget, writer, checks } = await presentDraft(baton, handoff);
  const fallback = fallbackWarning(handoff);
  const notes = [
    // A launch says itself what becomes of the worktree.
    ...checks.flatMap(({ code, level, message }) =>
      level === 'ok' || (isLaunched && code === 'worktree') ? [] : message,
    ),
    ...(fallback ? [fallback] : []),
  ];
  const runsElsewhere = options.fromAgent && !(isLaunched && handoff.target.terminal === HERE);
  const details = ({ warnings }: Pick<Launched, 'warnings'>): object => ({
    brief,
    tokens,
    budget,
    writer,
    warnings: [...notes, ...warnings],
    ...(runsElsewhere && { command: null }),
  });

  if (isLaunched) {
    // A review shows them itself, and a launch that is blocked fails with its own message.
    const isBlocked = checks.some(({ level }) => level === 'block');
    if (!isBlocked && (isFinal || !handoff.review)) for (const note of notes) out.warn(note);
    return startHandoff(baton, out, handoff, details);
  }

  const shown = options.print ? undefined : await showInDashboard(config, id);
  const warnings = shown?.warnings ?? [];
  const result = { id, status: handoff.status, command: launchCommand(baton, id), ...details({ warnings }) };
  out.result(result, () => (shown ? `Review the draft at ${shown.url}` : out.paint(brief)));
  for (const warning of [...notes, ...warnings]) out.warn(warning);
  return 0;
};
