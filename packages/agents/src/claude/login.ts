import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { asFields, asList } from '@baton/session';
import type { Host } from '../agent.ts';
import { readJson } from '../shared/files.ts';
import { configFolder, stateFile } from './folders.ts';

/** Claude Code remembers the user's answer about a key by this much of its end. */
const KEY_END_CHARS = 20;

/**
 * Whether the user's own sessions pass over `ANTHROPIC_API_KEY`. They use it only once the user has approved it, but
 * `--print` always does, and would bill it in place of the subscription.
 */
export function passesOverApiKey(host: Host): boolean {
  const keyEnd = host.env.ANTHROPIC_API_KEY?.trim().slice(-KEY_END_CHARS);
  if (!keyEnd) return false;
  const { customApiKeyResponses, oauthAccount, primaryApiKey } = asFields(readJson(stateFile(host)));
  const { approved, rejected } = asFields(customApiKeyResponses);
  if (asList(approved).includes(keyEnd)) return false;
  const hasLogin =
    Boolean(oauthAccount || primaryApiKey || host.env.CLAUDE_CODE_OAUTH_TOKEN) ||
    existsSync(join(configFolder(host), '.credentials.json'));
  return hasLogin || asList(rejected).includes(keyEnd);
}
