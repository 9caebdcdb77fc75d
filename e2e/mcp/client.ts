import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { BATON } from '@support/world.ts';
import { onTestFinished } from 'vitest';

/** The variables that Claude Code gives its MCP servers. */
export const insideClaude = ({ id }) => ({ CLAUDECODE: '1', CLAUDE_CODE_SESSION_ID: id });

/** Connects to `baton mcp` as an agent does. `parent` is a command to run it under. */
export async function connectMcp(world, env = {}, parent = []) {
  const client = new Client({ name: 'test', version: '1' });
  const [command, ...args] = [...parent, process.execPath, BATON, 'mcp'];
  const server = { command, args, cwd: world.cwd, env: { ...world.env, ...env } };
  await client.connect(new StdioClientTransport(server));
  onTestFinished(() => client.close());

  async function attempt(name, input, { meta, signal } = {}) {
    const { content, isError } = await client.callTool({ name, arguments: input, _meta: meta }, undefined, { signal });
    return { text: content[0].text, isError };
  }
  /** Calls a tool, which must succeed, and returns its text. */
  async function call(...args) {
    const { text, isError } = await attempt(...args);
    if (isError) throw new Error(text);
    return text;
  }
  return { client, attempt, call };
}
