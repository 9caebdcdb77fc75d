import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { asFields, parseJson, type SessionKey } from '@baton/session';
import type { Index } from '../open-index.ts';
import { forgottenSessions } from '../schema.ts';

const lineOf = ({ agent, id }: SessionKey): string => JSON.stringify({ agent, id });

/** The forgotten sessions are listed in the index and in a file. Each makes up for what the other has lost. */
export function mirrorForgotten({ orm, folder }: Index): void {
  const file = join(folder, 'forgotten.jsonl');
  const inFile = new Set(existsSync(file) ? readFileSync(file, 'utf8').split('\n') : []);
  const inIndex = new Set(orm.select().from(forgottenSessions).all().map(lineOf));
  for (const line of inFile) {
    const { agent, id } = asFields(parseJson(line));
    if (inIndex.has(line) || typeof agent !== 'string' || typeof id !== 'string') continue;
    orm.insert(forgottenSessions).values({ agent, id }).onConflictDoNothing().run();
  }
  // The line break comes first, in case an earlier write was cut short.
  const missing = [...inIndex].flatMap((line) => (inFile.has(line) ? [] : `\n${line}`));
  if (missing.length > 0) appendFileSync(file, missing.join(''), { mode: 0o600, flush: true });
}
