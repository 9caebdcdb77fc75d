import { type Agent, listProcesses, type Process, programOf, runsProgram } from '@baton/agents';
import { processTable } from '@baton/agents/process-table';
import type { Message } from '@baton/session';
import { getSession, type IndexedSession, listSessions, messagePage } from '@baton/store';
import { inspectPane, type Pane } from '@baton/terminals';
import type { Baton } from '../baton.ts';
import { terminalHost } from '../machine/panes.ts';
import { isInside, realPath } from '../system/paths.ts';
import { ancestorsOf, descendantsOf, isSharedServer } from '../system/process-tree.ts';
import { keyOf, sessionRunBy } from './lineage.ts';
import { liveHandoffs } from './live-handoffs.ts';

const MAX_CANDIDATES = 20;
/** An agent may make several calls at once, so the one that is running need not be its last message. */
const RECENT_MESSAGES = 8;
/** `ps` gives a process's age in whole seconds. */
const START_SLACK_MS = 2000;

/** `session` is set only when Baton is sure. Otherwise the user has to choose, from `candidates` if there are any. */
export interface Caller {
  session?: IndexedSession;
  candidates: IndexedSession[];
}

/** An agent that is running, and the processes that it is part of. */
interface Instance {
  agent: Agent;
  family: Process[];
  others: Process[];
  cwd: string;
}

const certain = (session: IndexedSession | undefined): Caller => ({ session, candidates: session ? [session] : [] });

/** The sessions of its folder that have been written to since it started. */
function writtenSinceStart({ index }: Baton, { agent, family, cwd }: Instance): IndexedSession[] {
  const starts = family.filter((each) => runsProgram(each, programOf(agent))).map((each) => each.startedAt);
  const modifiedSince = starts.length > 0 ? Math.min(...starts) - START_SLACK_MS : undefined;
  const { sessions } = listSessions(index, { agent: agent.name, modifiedSince }, { limit: MAX_CANDIDATES, offset: 0 });
  return sessions.filter((session) => session.cwd && isInside(realPath(session.cwd), cwd));
}

/** The sessions that the agent's own records, its arguments or Baton's launch tie to these processes. */
function openIn(baton: Baton, agent: Agent, processes: Process[]): IndexedSession[] {
  const has = (pid: number | null | undefined): boolean => processes.some((each) => each.pid === pid);
  const traced = (agent.openSessions?.() ?? []).flatMap(({ id, pid }) => (has(pid) ? { agent: agent.name, id } : []));
  const launched = liveHandoffs(baton)
    .filter(({ runnerPid, target }) => target.agent === agent.name && has(runnerPid))
    .flatMap((handoff) => sessionRunBy(baton, handoff) ?? []);
  return (traced.length > 0 ? traced : launched)
    .flatMap((key) => getSession(baton.index, key) ?? [])
    .filter((session) => session.parentKind !== 'subagent');
}

function sessionOf(baton: Baton, instance: Instance): Caller {
  const { agent, family, others, cwd } = instance;
  const own = openIn(baton, agent, family);
  const taken = [...own, ...openIn(baton, agent, others)].map(keyOf);
  // Arguments and launches name the first session only: the user may have moved on to another since.
  const later = writtenSinceStart(baton, instance).filter(
    (session) => !taken.includes(keyOf(session)) && own.every(({ updatedAt }) => session.updatedAt > updatedAt),
  );
  const candidates = [...own, ...later];
  const hasRival = others.some(
    (each) => runsProgram(each, programOf(agent)) && (processTable.folderOf(each.pid) ?? cwd) === cwd,
  );
  const isSure = candidates.length === 1 && (own.length === 1 || !hasRival);
  return { session: isSure ? candidates[0] : undefined, candidates };
}

const callsBaton = (message: Message): boolean =>
  message.kind === 'tool' && !message.result && /baton/.test(`${message.name} ${message.text}`);

function isCallingNow({ index }: Baton, session: IndexedSession): boolean {
  const page = { offset: Math.max(session.messageCount - RECENT_MESSAGES, 0), limit: RECENT_MESSAGES };
  return messagePage(index, session, 'history', page).messages.some(callsBaton);
}

/** The agent of the first of these processes that is one. */
const firstAgent = (agents: Agent[], processes: Process[]): Agent | undefined =>
  processes.flatMap((each) => agents.filter((agent) => runsProgram(each, programOf(agent))))[0];

/** The session of the agent that this process runs inside. */
export async function callingSession(baton: Baton): Promise<Caller> {
  const { agents, config, indexer } = baton;
  const inside = agents.filter((agent) => agent.caller?.(config.env));
  if (!inside[0]) return { candidates: [] };

  // An agent that another started has the variables of both.
  const processes = listProcesses();
  const family = ancestorsOf(process.pid, processes);
  const agent = firstAgent(inside, family) ?? inside.find((each) => each.caller?.(config.env)?.id) ?? inside[0];
  const id = agent.caller?.(config.env)?.id;
  if (id) return certain((await indexer.catchUpNamed(keyOf({ agent: agent.name, id })))[0]);

  await indexer.catchUp({ fullText: false });
  const others = processes.filter((each) => !family.includes(each));
  const instance = { agent, family, others, cwd: realPath(config.cwd) };
  const calling = writtenSinceStart(baton, instance).filter((session) => isCallingNow(baton, session));
  return calling.length === 1 ? certain(calling[0]) : sessionOf(baton, instance);
}

/** The session that runs in a pane. Where the terminal does not say what that is, the candidates are its folder's. */
export async function sessionInPane(baton: Baton, pane: Pane): Promise<Caller> {
  const contents = await inspectPane(pane, terminalHost(baton.config));
  const cwd = realPath(contents?.cwd || baton.config.cwd);
  await baton.indexer.catchUp({ fullText: false });

  // What a shared server has open says nothing about the pane that happened to start it.
  const processes = listProcesses().filter((each) => !isSharedServer(baton.agents, each));
  const family = contents?.pid ? descendantsOf(contents.pid, processes) : [];
  const agent = firstAgent(baton.agents, family);
  const others = processes.filter((each) => !family.includes(each));
  const found = agent && sessionOf(baton, { agent, family, others, cwd });
  if (found?.candidates.length) return found;
  return { candidates: listSessions(baton.index, { cwd }, { limit: MAX_CANDIDATES, offset: 0 }).sessions };
}
