import { TEXT_SOURCE } from '@baton/agents';
import type { Mode, Target } from '@baton/contract';
import { BatonError } from '@baton/session';
import type { IndexedSession } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { agentNamed, noTranscriptMessage } from '../../machine/agents.ts';
import { readSettings } from '../../machine/settings.ts';
import { checkTerminalName } from '../../machine/terminal-names.ts';
import { availableAgents, limitOf, suggestedAgent } from '../../sessions/agent-limits.ts';
import { agentsByUse } from '../../sessions/agents-by-use.ts';
import { expandPath, isFolder, isInside } from '../../system/paths.ts';

type Source = Pick<IndexedSession, 'agent' | 'model' | 'effort' | 'cwd'>;

/** A model and an effort belong to one agent, so only the source's own agent inherits them. */
function inherited(baton: Baton, source: Source, agent: string): Pick<Target, 'model' | 'effort'> {
  if (agent !== source.agent) return { model: null, effort: null };
  const { efforts } = agentNamed(baton, agent);
  return { model: source.model, effort: efforts.find((effort) => effort === source.effort) ?? null };
}

function checkTarget(baton: Baton, { agent, model, effort, terminal, cwd }: Target): void {
  if (agent === TEXT_SOURCE) throw new BatonError('unknown_agent', 'A text cannot be started.', 'Name an agent.');
  const { label, efforts } = agentNamed(baton, agent);
  checkTerminalName(terminal);
  const { demo, home } = baton.config;
  if (demo && !isInside(home, cwd))
    throw new BatonError('bad_folder', 'The demo works only in its own folders.', 'Choose one under ~/code.');
  if (model?.startsWith('-')) throw new BatonError('bad_model', `"${model}" is not the name of a model.`);
  if (effort && efforts.length > 0 && !efforts.includes(effort)) {
    throw new BatonError('bad_effort', `${label} has no effort "${effort}".`, `Choose from ${efforts.join(', ')}.`);
  }
}

export function checkMode(baton: Baton, target: Target, mode: Mode | undefined): void {
  const agent = agentNamed(baton, target.agent);
  if (mode !== 'transcript' || agent.write) return;
  throw new BatonError('usage', `${noTranscriptMessage(agent)}.`, 'Choose that mode, or another agent.');
}

export function changeTarget(baton: Baton, source: Source, current: Target, change: Partial<Target>): Target {
  const asked: Partial<Target> = Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined));
  const { agent = current.agent, terminal = current.terminal, cwd } = asked;
  const { home } = baton.config;
  const base = source.cwd !== null && isFolder(source.cwd) ? source.cwd : home;
  const target = {
    ...current,
    ...(agent !== current.agent && inherited(baton, source, agent)),
    ...(terminal !== current.terminal && { placement: null }),
    ...asked,
    ...(cwd !== undefined && { cwd: expandPath(cwd.trim(), base, home) }),
  };
  checkTarget(baton, target);
  return target;
}

/** A text has no agent of its own, so it goes to the one that the user is likeliest to want. */
function ownAgent(baton: Baton, { agent }: Source): string {
  return agent === TEXT_SOURCE ? ((availableAgents(baton)[0] ?? agentsByUse(baton)[0])?.name ?? agent) : agent;
}

export function initialTarget(baton: Baton, source: Source, asked: Partial<Target> = {}): Target {
  const agent = ownAgent(baton, source);
  const defaults: Target = {
    agent,
    ...inherited(baton, source, agent),
    cwd: source.cwd ?? baton.config.cwd,
    worktree: false,
    terminal: readSettings(baton.store).terminal,
    placement: null,
    background: false,
    reportBack: false,
  };
  return changeTarget(baton, source, defaults, asked);
}

export const missingFolder = (folder: string): BatonError =>
  new BatonError('folder_missing', `The folder ${folder} does not exist.`, 'Choose another.');

export function requireFolder(folder: string): void {
  if (!isFolder(folder)) throw missingFolder(folder);
}

/** For a handoff that names no agent. A model or an effort is meant for the source's own. */
export function defaultAgentFor(baton: Baton, source: Source, asked: Partial<Target>, mode: Mode): string {
  const own = ownAgent(baton, source);
  const staysOwn = !readSettings(baton.store).defaultAgent && !limitOf(baton, own)?.reached;
  if (staysOwn || asked.model || asked.effort) return own;
  const fitting = availableAgents(baton).filter((agent) => mode !== 'transcript' || agent.write);
  return suggestedAgent(baton, own, fitting)?.name ?? own;
}
