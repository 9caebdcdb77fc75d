import type { Agent, Host } from './agent.ts';
import { createClaude } from './claude/index.ts';
import { createCodex } from './codex/index.ts';
import { createPi } from './pi/index.ts';

const AGENTS: ((host: Host) => Agent)[] = [createClaude, createCodex, createPi];

export const createAgents = (host: Host): Agent[] => AGENTS.map((create) => create(host));
