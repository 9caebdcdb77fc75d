import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** A Chat Completions server that a test drives by hand, for a reply that comes in pieces or never ends. */
export async function piecewiseModel(handle) {
  const server = createServer(async (request, response) => {
    const send = (content, finish_reason = null) => {
      if (!response.headersSent) response.writeHead(200, { 'content-type': 'text/event-stream' });
      const chunk = { choices: [{ index: 0, delta: { content }, finish_reason }] };
      return new Promise((resolve) => response.write(`data: ${JSON.stringify(chunk)}\n\n`, resolve));
    };
    const finish = () => send('', 'stop').then(() => response.end());
    handle({ request, body: await text(request), response, send, finish });
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections());
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, close };
}
