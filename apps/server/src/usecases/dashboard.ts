import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Address, ApiError } from '@baton/contract';
import { asFields, asNumber, asString, BatonError, parseJson } from '@baton/session';
import type { Config } from '../config.ts';
import { readIfPresent, writePrivate } from '../system/files.ts';
import { isAlive } from '../system/processes.ts';

const TOKEN_BYTES = 32;
const PING_TIMEOUT_MS = 10_000;

const noticeFile = (config: Config): string => join(config.dataFolder, 'server.json');
const tokenFile = (config: Config): string => join(config.dataFolder, 'token');

/** The token outlives the server, so that open tabs survive a restart. */
export function loadToken(config: Config): string {
  const stored = readIfPresent(tokenFile(config))?.trim();
  if (stored && /^[0-9a-f]{64}$/.test(stored)) return stored;
  const token = randomBytes(TOKEN_BYTES).toString('hex');
  writePrivate(tokenFile(config), token);
  return token;
}

/** Tells other Baton processes where this dashboard is. Returns the function that takes that back. */
export function announceDashboard(config: Config, url: string): () => void {
  const notice = JSON.stringify({ url, pid: process.pid, startedAt: Date.now() });
  writePrivate(noticeFile(config), notice);
  return () => {
    if (readIfPresent(noticeFile(config)) === notice) rmSync(noticeFile(config));
  };
}

export async function runningDashboard(config: Config): Promise<Address | undefined> {
  const notice = asFields(parseJson(readIfPresent(noticeFile(config)) ?? ''));
  const [url, pid] = [asString(notice.url), asNumber(notice.pid)];
  // The token goes to that port only while the process that announced it lives.
  if (!url || !pid || !isAlive(pid, asNumber(notice.startedAt) ?? 0)) return undefined;
  const token = loadToken(config);
  const request = { headers: { authorization: `Bearer ${token}` }, signal: AbortSignal.timeout(PING_TIMEOUT_MS) };
  const response = await fetch(`${url}/api/settings`, request).catch(() => undefined);
  return response?.ok ? { url, token } : undefined;
}

/** Opens a page through a private file, because other users can read a browser's command line. Returns that file. */
export async function openPage(config: Config, address: Address, path = '/'): Promise<string> {
  const file = writeRedirect(config, address, path);
  const { default: open } = await import('open');
  // On a machine with no browser the link is printed anyway.
  await open(file).then(
    (opener) => opener.on('error', () => {}),
    () => {},
  );
  return file;
}

export function writeRedirect(config: Config, { url, token }: Address, path = '/'): string {
  const file = join(config.dataFolder, 'open.html');
  const link = `${url}${path}#token=${token}`;
  writePrivate(
    file,
    `<!doctype html><meta http-equiv="refresh" content="0;url=${link}"><a href="${link}">Open Baton</a>\n`,
  );
  return file;
}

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
    'unavailable',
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
  throw new BatonError('unavailable', error.code, error.message);
}

/** Shows a draft in a page that is already open, or else in a new one. */
export async function showInDashboard(config: Config, id: string): Promise<{ url: string; warnings: string[] }> {
  const path = `/handoffs/${id}`;
  const { address, warnings, started } = await ensureDashboard(config, path);
  const isShown = started || (await callDashboard<{ pages: number }>(address, `${path}/show`, {})).pages > 0;
  if (!isShown) await openPage(config, address, path);
  return { url: address.url + path, warnings };
}
