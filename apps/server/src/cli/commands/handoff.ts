import type { Launched } from '@baton/contract';
import type { HandoffRow } from '@baton/store';
import { currentPane } from '@baton/terminals';
import type { Baton } from '../../baton.ts';
import { showInDashboard } from '../../usecases/dashboard.ts';
import { draftHandoff } from '../../usecases/draft-handoff.ts';
import { resolveSession } from '../../usecases/find-session.ts';
import { launchCommand } from '../../usecases/launch-handoff.ts';
import { presentDraft } from '../../usecases/review-draft.ts';
import { initialTarget, requireFolder } from '../../usecases/target.ts';
import { HERE } from '../../usecases/terminal-names.ts';
import type { Call, Run } from '../call.ts';
import { connect } from '../connect.ts';
import { limitsOf, messageNumber, oneOf, type TargetOptions, targetOf, usageError } from '../options.ts';
import { startHandoff } from '../start-handoff.ts';

interface Options extends TargetOptions {
  goal?: string;
  mode?: string;
  at?: string;
  print?: boolean;
  review?: boolean;
  yes?: boolean;
}

async function draftFromOptions(
  baton: Baton,
  { config, args, options, agentArgs }: Call<Options>,
): Promise<HandoffRow> {
  const request = {
    ...limitsOf(options),
    goal: options.goal,
    mode: options.mode === undefined ? undefined : oneOf(options.mode, '--mode', ['brief', 'transcript']),
    at: options.at === undefined ? undefined : messageNumber(options.at),
    // A draft that goes to the dashboard opens in the dashboard's own default terminal, unless one is named.
    target: { ...targetOf(config, options, options.review ? undefined : HERE), agent: options.to },
    agentArgs,
    origin: currentPane({ env: config.env, platform: process.platform }),
  };
  const session = await resolveSession(baton, args[0]);
  if (options.cwd !== undefined) requireFolder(initialTarget(baton, session, request.target).cwd);
  return draftHandoff(baton, session, request);
}

export const run: Run<Options> = async (call) => {
  const { out, options } = call;
  if (options.print && options.review) throw usageError('Choose only one of --print and --review.');
  const baton = await connect(call);
  const handoff = await draftFromOptions(baton, call);
  const { id, brief, tokens, budget, writer, checks } = await presentDraft(baton, handoff);
  const notes = checks.filter((check) => check.level !== 'ok').map((check) => check.message);
  const details = ({ warnings }: Pick<Launched, 'warnings'>) => ({
    brief,
    tokens,
    budget,
    writer,
    warnings: [...notes, ...warnings],
  });

  if (!options.print && !options.review) {
    for (const check of checks) if (check.level === 'note') out.warn(check.message);
    return startHandoff(baton, out, handoff, details);
  }

  const shown = options.review ? await showInDashboard(baton.config, id) : undefined;
  const result = {
    id,
    status: handoff.status,
    command: launchCommand(baton, id),
    ...details(shown ?? { warnings: [] }),
  };
  out.result(result, () => (shown ? `Review the draft at ${shown.url}` : out.paint(brief)));
  for (const warning of result.warnings) out.warn(warning);
  return 0;
};
