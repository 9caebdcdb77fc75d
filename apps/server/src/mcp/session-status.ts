import { z } from 'zod';
import { defineTool, unlessCancelled } from './tool.ts';

export const sessionStatus = defineTool({
  name: 'session_status',
  description:
    "What is open in this project, across all of the user's coding agents. For each piece of work: its branch, the " +
    'request in hand, what fails, what is open or unanswered, and what is uncommitted.',
  readOnly: true,
  input: {
    all: z.boolean().default(false).describe('Every project, not only this one'),
    project: z.string().max(200).optional().describe('Another project, by name'),
    limit: z.int().min(1).max(30).default(10),
  },
  async run({ all, project, limit }, { baton, signal, caller }) {
    const [{ chainStatus }, { chainMarkdown }] = await Promise.all([
      import('../handoffs/status/chain-status.ts'),
      import('../handoffs/status/chain-text.ts'),
      unlessCancelled(baton.indexer.catchUp({ fullText: false }), signal),
    ]);
    // Some agents start their MCP servers in a folder of their own.
    const here = all || project ? undefined : ((await caller()).session?.cwd ?? baton.config.cwd);
    const { chains, more } = await chainStatus(baton, { project, limit }, here);
    if (chains.length === 0) return here ? 'Nothing is open in this project.' : 'Nothing is open.';
    const described = chains.map((chain) => `${chainMarkdown(chain)}\n- Last active: ${chain.updatedAt}`);
    return [...described, ...(more ? ['Older ones are left out.'] : [])].join('\n\n');
  },
});
