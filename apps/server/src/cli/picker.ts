import type { Filters, Hit, Page, Session } from '@baton/contract';
import { printable } from '@baton/session';
import prompt from '@inquirer/search';
import truncate from 'cli-truncate';
import type { Baton } from '../baton.ts';
import { list, search } from '../sessions/browse-sessions.ts';
import { sessionLines } from './format.ts';
import { createOutput } from './output.ts';

const MAX_ROWS = 15;
/** The question, the snippet and the keys, with the lines between them. */
const FRAME_ROWS = 6;

export async function candidates(
  baton: Baton,
  query: string,
  filters: Filters & Page,
): Promise<{ session: Session; hits: Hit[] }[]> {
  if (query.trim() === '') return list(baton, filters).sessions.map((session) => ({ session, hits: [] }));
  return (await search(baton, { ...filters, q: query, sort: 'best' })).results;
}

/** Searches as the user types, drawing on stderr. Undefined if they cancel. */
export async function pickSession(baton: Baton, query: string, filters: Filters & Page): Promise<Session | undefined> {
  const { stdin, stderr } = process;
  const plain = createOutput(false, { NO_COLOR: '1' });
  const fitted = (text: string): string => truncate(printable(text), (stderr.columns || 80) - 3);
  async function source(typed: string | undefined): Promise<{ value: Session; name: string; description: string }[]> {
    const found = await candidates(baton, `${query} ${typed ?? ''}`, filters);
    const lines = sessionLines(
      plain,
      found.map(({ session }) => session),
    );
    return found.map(({ session, hits }, row) => ({
      value: session,
      name: fitted(lines[row] ?? ''),
      description: fitted(hits[0]?.snippet ?? session.cwd ?? ''),
    }));
  }

  const escaped = new AbortController();
  const onKey = (_text: string, key?: { name?: string }): void => {
    if (key?.name === 'escape') escaped.abort();
  };
  stdin.on('keypress', onKey);
  try {
    const pageSize = Math.max(Math.min((stderr.rows || 24) - FRAME_ROWS, MAX_ROWS), 1);
    const context = { output: stderr, signal: escaped.signal, clearPromptOnDone: true };
    return await prompt({ message: `Search sessions: ${query}`.trim(), source, pageSize }, context);
  } catch (error) {
    if (error instanceof Error && ['AbortPromptError', 'ExitPromptError'].includes(error.name)) return undefined;
    throw error;
  } finally {
    stdin.off('keypress', onKey);
  }
}
