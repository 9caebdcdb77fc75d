import { relative } from 'node:path';
import { findProgram } from '@baton/agents';
import { attachmentsIn } from '@baton/brief';
import type { Check, Draft } from '@baton/contract';
import { plural, shellLine } from '@baton/session';
import { getSession, type HandoffRow, type IndexedSession } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { agentNamed, missingAgent } from '../../machine/agents.ts';
import { sourceKey } from '../../sessions/lineage.ts';
import { createRedactor } from '../../sessions/redact.ts';
import { isRunning } from '../../sessions/running-sessions.ts';
import { currentBranch, hasCommit, uncommittedChanges } from '../../system/git.ts';
import { expandPath, isFile, isFolder, isInside, modifiedAt } from '../../system/paths.ts';
import { asCaller } from '../launch/launch-environment.ts';
import { briefProblem } from './budget.ts';
import { isBehind } from './sources.ts';
import type { StoredDraft } from './stored-draft.ts';
import { missingFolder } from './target.ts';

/** An agent's last edit reaches the disk a moment after the call that made it. */
const EDIT_SLACK_MS = 60_000;
const MAX_PATHS_NAMED = 3;
const MAX_PATHS_MENTIONED = 30;

function namePaths(paths: string[], limit = MAX_PATHS_NAMED): string {
  const named = paths
    .slice(0, limit)
    .map((path) => `\`${path}\``)
    .join(', ');
  return paths.length > limit ? `${named} and ${paths.length - limit} more` : named;
}

function budgetCheck({ budget }: HandoffRow, { brief }: StoredDraft): Check {
  const problem = briefProblem(brief.text, budget);
  return { code: 'budget', level: problem ? 'block' : 'ok', message: problem ?? 'Fits the budget' };
}

function secretsCheck(secrets: Draft['secrets']): Check | undefined {
  if (secrets.length === 0) return undefined;
  const restored = secrets.filter((secret) => !secret.masked).length;
  const message =
    restored > 0 ? `${plural(restored, 'secret')} will be sent unmasked` : `${plural(secrets.length, 'secret')} masked`;
  return { code: 'secrets', level: 'note', message };
}

function targetChecks(baton: Baton, handoff: HandoffRow, { brief }: StoredDraft): (Check | false)[] {
  const { cwd } = handoff.target;
  const agent = agentNamed(baton, handoff.target.agent);
  const attached = (agent.attachesPaths ? attachmentsIn(brief.text) : []).filter((path) =>
    isFile(expandPath(path.replace(/^@/, ''), cwd, baton.config.home)),
  );
  return [
    !findProgram(agent, asCaller(baton, handoff).host) && {
      code: 'agent',
      level: 'block',
      message: missingAgent(agent).message,
    },
    !isFolder(cwd) && { code: 'folder', level: 'block', message: missingFolder(cwd).message },
    attached.length > 0 && {
      code: 'attachment',
      level: 'note',
      message: `${agent.label} will attach ${namePaths(attached)}. Remove the @ to only name it.`,
      paths: attached,
    },
    handoff.agentArgs.length > 0 && {
      code: 'arguments',
      level: 'note',
      message: `${agent.label} starts with \`${createRedactor(brief.secrets).mask(shellLine(handoff.agentArgs))}\``,
    },
  ];
}

async function branchCheck(
  baton: Baton,
  { target }: HandoffRow,
  { branch: then }: IndexedSession,
): Promise<Check | undefined> {
  const now =
    then &&
    then !== 'HEAD' &&
    isFolder(target.cwd) &&
    (await currentBranch({ cwd: target.cwd, env: baton.config.env }));
  if (!now) return undefined;
  if (now === then) return { code: 'branch', level: 'ok', message: `Still on branch \`${now}\`` };
  const message = `The session was on branch \`${then}\`, but the folder is now on \`${now}\``;
  return { code: 'branch', level: 'note', message, mention: `${message}.` };
}

async function worktreeCheck({ config }: Baton, { target }: HandoffRow): Promise<Check | undefined> {
  if (!target.worktree || !isFolder(target.cwd)) return undefined;
  const repository = { cwd: target.cwd, env: config.env };
  if (!(await hasCommit(repository))) {
    const message = 'A worktree needs a git repository with a commit. Make one, or launch without a worktree.';
    return { code: 'worktree', level: 'note', message };
  }
  const changes = await uncommittedChanges(repository);
  if (!changes?.length) return undefined;
  const message = `Uncommitted changes in ${plural(changes.length, 'file')} will be copied to the worktree`;
  return { code: 'worktree', level: 'ok', message };
}

function changedFilesCheck({ target }: HandoffRow, { basis }: StoredDraft): Check | undefined {
  const changed = basis.files
    .filter((file) => isInside(target.cwd, file) && modifiedAt(file) > basis.endedAt + EDIT_SLACK_MS && isFile(file))
    .map((file) => relative(target.cwd, file));
  if (changed.length === 0) return undefined;
  const mention = `Changed after that session, so read again: ${namePaths(changed, MAX_PATHS_MENTIONED)}.`;
  return { code: 'files-changed', level: 'note', message: `${namePaths(changed)} changed since`, mention };
}

function sourceChecks(
  baton: Baton,
  handoff: HandoffRow,
  { basis }: StoredDraft,
  source: IndexedSession,
): (Check | false)[] {
  const { cwd, worktree, placement } = handoff.target;
  const sharesFolder = cwd === source.cwd && !worktree && placement !== 'replace';
  return [
    sharesFolder &&
      isRunning(baton, source) && {
        code: 'source-running',
        level: 'note',
        message: 'The source is still open in this folder. If both will work at once, use a new worktree.',
      },
    isBehind(baton, handoff, source, basis) && {
      code: 'source-moved-on',
      level: 'note',
      message: 'The source has messages that this draft lacks.',
    },
  ];
}

/** What to know before launching. A `block` stops the launch. */
export async function checkDraft(
  baton: Baton,
  handoff: HandoffRow,
  draft: StoredDraft,
  secrets: Draft['secrets'],
): Promise<Check[]> {
  const source = getSession(baton.index, sourceKey(handoff));
  const checks = [
    budgetCheck(handoff, draft),
    source && (await branchCheck(baton, handoff, source)),
    ...targetChecks(baton, handoff, draft),
    await worktreeCheck(baton, handoff),
    secretsCheck(secrets),
    changedFilesCheck(handoff, draft),
    ...(source ? sourceChecks(baton, handoff, draft, source) : []),
  ];
  return checks.flatMap((check) => check || []);
}
