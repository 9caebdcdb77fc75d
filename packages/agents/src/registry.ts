import type { Agent, Host } from './agent.ts';
import { createClaude } from './claude/index.ts';
import { createCodex } from './codex/index.ts';
import { createGemini } from './gemini/index.ts';
import { createOpenCode } from './opencode/index.ts';
import { createPi } from './pi/index.ts';

const AGENTS: ((host: Host) => Agent)[] = [createClaude, createCodex, createPi, createGemini, createOpenCode];

export const createAgents = (host: Host): Agent[] => AGENTS.map((create) => create(host));
