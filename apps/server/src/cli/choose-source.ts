import type { IndexedSession } from '@baton/store';
import type { Pane } from '@baton/terminals';
import type { Baton } from '../baton.ts';
import { sessionOfText } from '../sessions/texts.ts';
import { expandPath, isFile } from '../system/paths.ts';
import { chooseSession } from './choose-session.ts';
import type { Output } from './output.ts';

const TEXT_FILE = /\.(?:md|markdown|txt)$/i;
/** One of these that cannot be read is a damaged session, and must not be sent as the user's words. */
const SESSION_FILE = /\.(?:jsonl?|zst|db)$/i;

async function isText({ config, indexer }: Baton, name: string): Promise<boolean> {
  if (name === '-' || TEXT_FILE.test(name)) return true;
  if (name === 'last' || name === 'current' || SESSION_FILE.test(name)) return false;
  const file = expandPath(name, config.cwd, config.home);
  return isFile(file) && (await indexer.catchUpFile(file)).length === 0;
}

/** What a handoff starts from: a session, or a text in a file or on standard input. */
export async function chooseSource(
  baton: Baton,
  out: Output,
  name: string | undefined,
  pane?: Pane,
): Promise<IndexedSession | undefined> {
  if (name === undefined || !(await isText(baton, name))) return chooseSession(baton, out, name, pane);
  const { readText } = await import('./read-text.ts');
  return sessionOfText(baton, await readText(baton.config, name), name === '-' ? 'Standard input' : name);
}
