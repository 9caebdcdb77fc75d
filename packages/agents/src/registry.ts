import type { Agent, Host } from './agent.ts';
import { createClaude } from './claude/index.ts';

const AGENTS: ((host: Host) => Agent)[] = [createClaude];

export const createAgents = (host: Host): Agent[] => AGENTS.map((create) => create(host));
