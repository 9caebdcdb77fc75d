// Takes Baton's place in an agent's configuration: node recorder.js FOLDER ARGS…
// It logs each call to FOLDER/calls.jsonl, and prints FOLDER/<command>.out if there is one. `mcp` is a real server.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const [folder, ...args] = process.argv.slice(2);
const record = (call) =>
  appendFileSync(join(folder, 'calls.jsonl'), `${JSON.stringify({ ...call, env: process.env })}\n`);

if (args[0] === 'mcp') {
  const { McpServer } = await import('@modelcontextprotocol/sdk/server/mcp.js');
  const { StdioServerTransport } = await import('@modelcontextprotocol/sdk/server/stdio.js');
  const server = new McpServer({ name: 'baton', version: '0.0.0' });
  server.registerTool('session_search', { description: 'Searches sessions' }, ({ _meta }) => {
    record({ args, meta: _meta });
    return { content: [{ type: 'text', text: 'Found the Brest session' }] };
  });
  server.registerTool('session_handoff', {}, () => ({ content: [{ type: 'text', text: 'Handed off' }] }));
  await server.connect(new StdioServerTransport());
} else {
  const input = args[0] === 'hook' ? readFileSync(0, 'utf8') : undefined;
  // Context at the end of a turn would start another.
  if (/"(?:Stop|AfterAgent|turn-end)"/.test(input)) process.exit();
  record({ args, input });
  const answer = join(folder, `${args[0]}.out`);
  if (existsSync(answer)) process.stdout.write(readFileSync(answer));
}
