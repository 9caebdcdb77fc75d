// The server, restarted whenever its code changes, behind Vite, which reloads the page in place.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { context } from 'esbuild';
import { serverBundle } from './build.js';

const webRoot = resolve('apps/web');
let server;
let port = '0';

async function restartServer() {
  if (server?.kill()) await once(server, 'exit');
  const args = ['bin/baton.js', 'serve', '--port', port, '--no-open', '--json', ...process.argv.slice(2)];
  server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const [line] = await once(createInterface(server.stdout), 'line');
  const { url, token, error } = JSON.parse(line);
  if (error) throw new Error(error.message);
  port = new URL(url).port;
  return { url, token };
}

async function startVite({ url, token }) {
  process.env.BATON_DEV_API = url;
  const vitePath = createRequire(`${webRoot}/`).resolve('vite');
  const { createServer } = await import(pathToFileURL(vitePath).href);
  const vite = await (await createServer({ root: webRoot })).listen();
  console.log(`Baton, with hot reload: ${vite.resolvedUrls.local[0]}#token=${token}`);
}

const restartOnBuild = {
  name: 'restart',
  setup: (build) =>
    build.onEnd(async ({ errors }) => {
      if (errors.length > 0) return;
      const isFirstBuild = !server;
      const address = await restartServer();
      if (isFirstBuild) await startVite(address);
    }),
};

process.on('exit', () => server?.kill());
await (await context({ ...serverBundle, plugins: [restartOnBuild] })).watch();
