import type { SessionKey } from '@baton/session';
import { and, eq, gte, lte, not, or, type SQL, sql } from 'drizzle-orm';
import { type SessionRow, sessions } from '../schema.ts';
import { realPath } from './lookup.ts';

const STRAINED_CONTEXT_SHARE = 0.8;

export interface SessionFilter {
  agent?: string;
  project?: string;
  /** This folder, or any below it. */
  cwd?: string;
  branch?: string;
  /** The end of the path of a file that was read or changed. */
  file?: string;
  /** Active at some time from here on. */
  since?: number;
  /** Active at some time up to here. */
  until?: number;
  modifiedSince?: number;
  /** See `isStrained`. */
  strained?: boolean;
  only?: SessionKey[];
  except?: SessionKey[];
}

/** It stopped at a usage limit, was interrupted, or has nearly filled its context. */
export const isStrained = ({ stop, contextTokens, contextWindow }: SessionRow): boolean =>
  stop !== null || (contextTokens ?? 0) > (contextWindow ?? Number.POSITIVE_INFINITY) * STRAINED_CONTEXT_SHARE;

const strained = sql`(stop is not null or context_tokens > context_window * ${STRAINED_CONTEXT_SHARE})`;

export const withForwardSlashes = (path: string): string => path.replaceAll('\\', '/');

function inFolder(folder: string): SQL | undefined {
  const spellings = new Set([folder, realPath(folder)].map((path) => withForwardSlashes(path).replace(/\/?$/, '/')));
  return or(...[...spellings].map((path) => sql`instr(nfc(replace(cwd, '\\', '/')) || '/', nfc(${path})) = 1`));
}

function touched(file: string): SQL {
  const tail = withForwardSlashes(file).replace(/^(\.\/)+/, '');
  const holds = (before: string): SQL => sql`instr(paths, ${`${before}${tail}\n`})`;
  // The first test is the quickest, since it does not stop at every slash.
  return sql`row_id in (select session from touched_files where ${holds('')} and (${holds('/')} or ${holds('\n')}))`;
}

const among = (keys: SessionKey[]): SQL =>
  sql`(id, agent) in (
    select value ->> 0, value ->> 1 from json_each(${JSON.stringify(keys.map(({ id, agent }) => [id, agent]))}))`;

/** The sessions with a conversation that pass a filter, subagents included. */
export function matching(filter: SessionFilter): SQL | undefined {
  const { agent, project, cwd, branch, file, since, until, modifiedSince, only, except } = filter;
  return and(
    not(sessions.shadowed),
    not(sessions.empty),
    agent ? eq(sessions.agent, agent) : undefined,
    project ? sql`nfc(project) = nfc(${project}) collate nocase` : undefined,
    cwd ? inFolder(cwd) : undefined,
    branch ? eq(sessions.branch, branch) : undefined,
    file ? touched(file) : undefined,
    since === undefined ? undefined : gte(sessions.updatedAt, since),
    until === undefined ? undefined : lte(sessions.createdAt, until),
    modifiedSince === undefined ? undefined : gte(sessions.modifiedAt, modifiedSince),
    filter.strained ? strained : undefined,
    only && among(only),
    except?.length ? sql`not ${among(except)}` : undefined,
  );
}
