import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { createMcpServer } from '../../mcp/server.ts';
import type { Run } from '../call.ts';
import { connect } from '../connect.ts';

export const run: Run<object> = async (call) => {
  const server = createMcpServer(await connect(call));
  await server.connect(new StdioServerTransport());
  // A call that is waiting for a child must not keep this process, and take a report, after its agent has gone.
  process.stdin.on('end', () => void server.close());
};
