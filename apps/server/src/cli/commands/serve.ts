import type { Address } from '@baton/contract';
import { plural } from '@baton/session';
import type { Config } from '../../config.ts';
import { runningDashboard } from '../../dashboard/address.ts';
import { openPage, writeRedirect } from '../../dashboard/open-page.ts';
import { demoConfig, resetDemo } from '../../demo/folder.ts';
import { wholeNumber } from '../../handoffs/request/options.ts';
import type { Server } from '../../server.ts';
import type { Run } from '../call.ts';
import type { Output } from '../output.ts';

const MAX_PORT = 65_535;

async function present(config: Config, address: Address, open: boolean, out: Output): Promise<void> {
  const redirect = writeRedirect(config, address);
  // The link holds the token, so it is shown to a person and never written to a log.
  const link = process.stdout.isTTY
    ? `${address.url}/#token=${address.token}`
    : `${address.url} (to sign in, open ${redirect})`;
  out.result(address, () => `Baton is running at ${link}`);
  if (open) await openPage(config, address);
}

/** Resolves when Baton should stop. Agents in the dock stop with it, so a person must ask twice. */
function askedToStop({ dock }: Server, out: Output): Promise<void> {
  let warned = false;
  return new Promise((resolve) => {
    const onSignal = (signal: NodeJS.Signals): void => {
      const running = dock.list().filter((tab) => tab.exitCode === null);
      const mustWarn = running.length > 0 && !warned;
      warned ||= mustWarn;
      if (mustWarn) {
        const titles = running.map(({ label }) => `${label.agent}: ${label.title}`).join('; ');
        out.warn(
          `Stopping Baton ends ${plural(running.length, 'agent')} in the dock (${titles}). Their sessions can be resumed.`,
        );
      }
      if (mustWarn && signal === 'SIGINT' && process.stdin.isTTY) out.note('Press Ctrl-C again to stop.');
      else resolve();
    };
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, onSignal);
  });
}

export const run: Run<{ port?: string; open: boolean; demo?: boolean }> = async ({ config: own, options, out }) => {
  const port = options.port === undefined ? undefined : wholeNumber(options.port, '--port', 0, MAX_PORT);
  const config = options.demo ? demoConfig(own) : own;
  const running = await runningDashboard(config);
  if (running && (!port || running.url.endsWith(`:${port}`))) return present(config, running, options.open, out);

  const { startServer } = await import('../../server.ts');
  const server = await startServer(options.demo && !running ? resetDemo(own) : config, port);
  const stopping = askedToStop(server, out);
  try {
    for (const warning of server.warnings) out.warn(warning);
    await present(config, server.address, options.open, out);
    await stopping;
  } finally {
    await server.stop();
  }
};
