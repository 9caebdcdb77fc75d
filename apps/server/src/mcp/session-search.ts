import { setTimeout as sleep } from 'node:timers/promises';
import { Filters, type Hit, type SearchResults } from '@baton/contract';
import { whyNearest } from '@baton/contract/nearest-wording';
import { oneLine, plural } from '@baton/session';
import { getSession, messageAt } from '@baton/store';
import { z } from 'zod';
import type { Baton } from '../baton.ts';
import { search } from '../sessions/browse-sessions.ts';
import { defineTool, type ToolCall, unlessCancelled } from './tool.ts';

/** A first index can take minutes, and an agent gives up on a call after one. */
const MAX_INDEXING_MS = 20_000;

type Result = SearchResults['results'][number];

/** Resolves to a note if the index is still behind. */
async function catchUp({ baton, signal }: ToolCall): Promise<string | undefined> {
  const behind = 'Baton is still indexing, so older sessions may be missing. Search again later.';
  const timeUp = sleep(MAX_INDEXING_MS, behind, { ref: false });
  return unlessCancelled(Promise.race([baton.indexer.catchUp().then(() => undefined), timeUp]), signal);
}

/** The agent has already saved this very call, which holds every word of the query. */
function isEcho({ index }: Baton, { session, hits }: Result): boolean {
  const indexed = getSession(index, session);
  const isSearch = ({ n }: Hit): boolean => {
    const message = indexed && messageAt(index, indexed, n);
    return message?.kind === 'tool' && `${message.name} ${message.text}`.includes('session_search');
  };
  return hits.length > 0 && hits.every(isSearch);
}

function findOthers(baton: Baton, query: Parameters<typeof search>[1]): SearchResults {
  const first = search(baton, query);
  const echoes = first.results.filter((result) => isEcho(baton, result)).map(({ session }) => session);
  return echoes.length > 0 ? search(baton, query, echoes) : first;
}

function describe({ session, hits }: Result): string {
  const { ref, agent, id, title, cwd, updatedAt } = session;
  const about = [`session ${ref}`, `${agent}:${id}`, updatedAt, cwd].filter(Boolean).join(' · ');
  return [`## ${title}`, about, ...hits.map(({ n, snippet }) => `- [${ref}:m${n}] ${oneLine(snippet)}`)].join('\n');
}

export const sessionSearch = defineTool({
  name: 'session_search',
  description:
    "Search the user's sessions in all of their coding agents, best first. Use it to find earlier work, decisions or " +
    'errors; then read around a hit with session_read.',
  readOnly: true,
  input: {
    query: z.string().trim().min(1).max(1000).describe('Words that must all occur'),
    ...Filters.shape,
    limit: z.int().min(1).max(50).default(10),
  },
  async run({ query, limit, ...filters }, call) {
    const behind = await catchUp(call);
    const { results, total, nearest, unknownWords } = findOthers(call.baton, {
      ...filters,
      q: query,
      sort: 'best',
      offset: 0,
      limit,
    });
    const count = `${results.length} of ${plural(total, 'session')}:`;
    const found = nearest ? `${whyNearest(unknownWords)} The nearest, ${count}` : count;
    const summary = total === 0 ? 'No session matches. Try fewer words or filters.' : found;
    return [behind, summary, ...results.map(describe)].filter(Boolean).join('\n\n');
  },
});
