import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Address, ApiError } from '@baton/contract';
import { BatonError, isErrorCode, parseJson } from '@baton/session';
import type { Config } from '../config.ts';

import { runningDashboard } from './address.ts';
import { openPage } from './open-page.ts';

async function startInBackground(config: Config): Promise<{ address: Address; pid: number | undefined }> {
  const [node, ...self] = config.self;
  const server = spawn(node, [...self, 'serve', '--no-open', '--json'], {
    env: { ...config.env, BATON_HOME: config.dataFolder },
    stdio: ['ignore', 'pipe', 'ignore'],
    detached: true,
  });
  const first = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  server.stdout.destroy();
  server.unref();
  const reply = (parseJson(first.value ?? '') ?? {}) as Address | Partial<ApiError>;
  if ('url' in reply) return { address: reply, pid: server.pid };
  throw new BatonError(
    'dashboard_failed',
    reply.error?.message ?? 'The dashboard did not start. Run `baton` to see why.',
  );
}

/** The dashboard that is running, or else a new one in the background, with its page opened at `path`. */
export async function ensureDashboard(
  config: Config,
  path?: string,
): Promise<{ address: Address; warnings: string[]; started: boolean }> {
  const running = await runningDashboard(config);
  if (running) return { address: running, warnings: [], started: false };
  const { address, pid } = await startInBackground(config);
  await openPage(config, address, path);
  return {
    address,
    warnings: [`Started the dashboard at ${address.url}. It runs until you stop process ${pid}.`],
    started: true,
  };
}

export async function callDashboard<Reply>({ url, token }: Address, path: string, body: object): Promise<Reply> {
  const response = await fetch(`${url}/api${path}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  if (response.ok) return (await response.json()) as Reply;
  const { error } = (await response.json()) as ApiError;
  throw new BatonError(isErrorCode(error.code) ? error.code : 'dashboard_failed', error.message);
}

/** Shows a draft in a page that is already open, or else in a new one. */
export async function showInDashboard(config: Config, id: string): Promise<{ url: string; warnings: string[] }> {
  const path = `/handoffs/${id}`;
  const { address, warnings, started } = await ensureDashboard(config, path);
  const isShown = started || (await callDashboard<{ pages: number }>(address, `${path}/show`, {})).pages > 0;
  if (!isShown) await openPage(config, address, path);
  return { url: address.url + path, warnings };
}
