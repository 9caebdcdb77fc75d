import type { ClientRequest, IncomingMessage } from 'node:http';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, type ProxyOptions } from 'vite';

/** Only the dev page's own requests pass as the server's. Any other keeps its headers, so the guard refuses it. */
function proxyTo(target: string): ProxyOptions {
  const server = new URL(target);
  const vouch = (outgoing: ClientRequest, { headers, socket }: IncomingMessage): void => {
    const ownHosts = ['localhost', '127.0.0.1', '[::1]'].map((name) => `${name}:${socket.localPort}`);
    if (!ownHosts.includes(headers.host ?? '')) return;
    if (headers.origin !== undefined && headers.origin !== `http://${headers.host}`) return;
    outgoing.setHeader('host', server.host);
    if (headers.origin !== undefined) outgoing.setHeader('origin', server.origin);
  };
  return { target, ws: true, configure: (proxy) => proxy.on('proxyReq', vouch).on('proxyReqWs', vouch) };
}

const devApi = process.env.BATON_DEV_API;

export default defineConfig({
  plugins: [react(), tailwindcss()],
  // The content security policy allows no fonts in data: URLs.
  build: { outDir: '../../dist/web', emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 800 },
  server: { proxy: devApi ? { '/api/': proxyTo(devApi) } : {} },
});
