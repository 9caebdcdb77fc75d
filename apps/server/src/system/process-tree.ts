import { type Agent, type Process, programOf, runsProgram } from '@baton/agents';

export const isSharedServer = (agents: Agent[], process: Process): boolean =>
  agents.some((agent) => runsProgram(process, programOf(agent)) && agent.isSharedServer?.(process.argv));

/** A process and those above it, the nearest first. */
export function ancestorsOf(pid: number, processes: Process[]): Process[] {
  const own = processes.find((each) => each.pid === pid);
  return own
    ? [
        own,
        ...ancestorsOf(
          own.parent,
          processes.filter((each) => each !== own),
        ),
      ]
    : [];
}

/** A process and those below it, each before its own children. */
export function descendantsOf(pid: number, processes: Process[]): Process[] {
  const children = processes.filter((each) => each.parent === pid && each.pid !== pid);
  return [
    ...processes.filter((each) => each.pid === pid),
    ...children.flatMap((child) => descendantsOf(child.pid, processes)),
  ];
}
