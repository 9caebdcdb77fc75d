import { createHash, randomUUID } from 'node:crypto';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type KeptText, TEXT_SOURCE } from '@baton/agents';
import { BatonError } from '@baton/session';
import type { IndexedSession } from '@baton/store';
import type { Baton } from '../baton.ts';
import { textsFolder } from '../machine/text-source.ts';
import { writePrivate } from '../system/files.ts';
import { isInside, realPath } from '../system/paths.ts';
import { resolveSession } from './find-session.ts';

/** Over three times the largest brief. */
const MAX_TEXT_CHARS = 400_000;

function refuse(problem: string, remedy: string): never {
  throw new BatonError('bad_text', problem, remedy);
}

/** Keeps a brief or any other text as a session of this folder. The same text again is the same session. */
export function sessionOfText(baton: Baton, given: string, name: string): Promise<IndexedSession> {
  const text = given.replace(/\r\n?/g, '\n').trimEnd();
  if (text === '') refuse(`${name} is empty.`, 'Give a brief, or any text.');
  if (text.includes('\0')) refuse(`${name} is neither text nor a session.`, 'Give a brief, or any text.');
  if (text.length > MAX_TEXT_CHARS) {
    refuse(`${name} has over ${MAX_TEXT_CHARS.toLocaleString('en-US')} characters.`, 'Give the part that matters.');
  }
  const row: KeptText = { text, cwd: realPath(baton.config.cwd), at: Date.now() };
  const digest = createHash('sha256').update(`${row.cwd}\0${text}`).digest('hex').slice(0, 24);
  const folder = join(textsFolder(baton.config.dataFolder), `text-${digest}`);
  // The id is not the digest, since a text that was forgotten may be given again.
  const kept = existsSync(folder) ? readdirSync(folder).find((file) => file.endsWith('.jsonl')) : undefined;
  const file = join(folder, kept ?? `${randomUUID()}.jsonl`);
  if (!kept) writePrivate(file, `${JSON.stringify(row)}\n`);
  return resolveSession(baton, file);
}

/** Unlike an agent's file, this one is Baton's own copy. */
export function removeKeptText({ config }: Baton, { agent, file }: IndexedSession): void {
  if (agent === TEXT_SOURCE && isInside(realPath(textsFolder(config.dataFolder)), realPath(file))) {
    rmSync(dirname(file), { recursive: true, force: true });
  }
}
