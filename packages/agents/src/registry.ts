import type { Agent, Host } from './agent.ts';

const AGENTS: ((host: Host) => Agent)[] = [];

export const createAgents = (host: Host): Agent[] => AGENTS.map((create) => create(host));
