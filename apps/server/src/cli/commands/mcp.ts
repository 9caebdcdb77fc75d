import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { createMcpServer } from '../../mcp/server.ts';
import type { Run } from '../call.ts';
import { connect } from '../connect.ts';

export const run: Run<object> = async (call) => {
  const baton = await connect(call);
  serveStdio(() => createMcpServer(baton));
};
