import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Address } from '@baton/contract';
import { asFields, asNumber, asString, parseJson } from '@baton/session';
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
