import type { Agent, Host } from './agent.ts';
import { createClaude } from './claude/index.ts';
import { createCodex } from './codex/index.ts';
import { createCopilot } from './copilot/index.ts';
import { createCursor } from './cursor/index.ts';
import { createGemini } from './gemini/index.ts';
import { createOpenCode } from './opencode/index.ts';
import { createPi } from './pi/index.ts';
import { createQwen } from './qwen/index.ts';
import { flaggingOwnCommands } from './shared/own-messages.ts';

/** `folderVariables` gives those of every agent, for one that hands its MCP servers only the variables that it names. */
type CreateAgent = (host: Host, folderVariables: () => string[]) => Agent;

const AGENTS: CreateAgent[] = [
  createClaude,
  createCodex,
  createPi,
  createGemini,
  createOpenCode,
  createCopilot,
  createQwen,
  createCursor,
];

export function createAgents(host: Host): Agent[] {
  const agents: Agent[] = AGENTS.map((create) => create(host, () => agents.flatMap((agent) => agent.folderVariables)));
  return agents.map((agent) => ({ ...agent, reader: flaggingOwnCommands(agent.reader) }));
}
