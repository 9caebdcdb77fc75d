import type { SessionKey } from '@baton/session';
import { and, eq, gte, lte, ne, not, or, type SQL, sql } from 'drizzle-orm';
import { type SessionRow, sessions } from '../schema.ts';
import { realPath } from './lookup.ts';

const STRAINED_CONTEXT_SHARE = 0.8;

export interface SessionFilter {
  agent?: string;
  exceptAgent?: string;
  project?: string;
  /** This folder, or any below it. */
  cwd?: string;
  branch?: string;
  /** Any part of the path of a file that it, or one of its subagents, read or changed. */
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

const withForwardSlashes = (path: string): string => path.replaceAll('\\', '/');

function inFolder(folder: string): SQL | undefined {
  const spellings = new Set([folder, realPath(folder)].map((path) => withForwardSlashes(path).replace(/\/?$/, '/')));
  return or(...[...spellings].map((path) => sql`instr(nfc(replace(cwd, '\\', '/')) || '/', nfc(${path})) = 1`));
}

/** The form in which touched paths are stored and compared. */
export const foldPath = (path: string): string => withForwardSlashes(path).normalize().toLowerCase();

/** A path as it is copied from a prompt or a stack trace: `"@src/app.ts:12:5"`. */
const PASTED_PATH = /^["'`]?@?(.+?)(?::\d+){0,2}["'`]?$/;

function touched(file: string): SQL {
  const part = foldPath(file.trim())
    .replace(PASTED_PATH, '$1')
    // Any part matches, so stars at the ends add nothing. But `*.js` is no `.json`, and a line break ends each path.
    .replace(/^[*/]*\*([^*]*\.\w+)$/, '$1\n')
    .replace(/^\*+|[*/]*\*$/g, (stars) => (stars.startsWith('/') ? '/' : ''))
    .replace(/\s*\/\s*/g, '/')
    // Agents write a home folder either way, and it may be another machine's.
    .replace(/^(?:(?:\.\.?|~)\/)+/, '/');
  return sql`(id, agent) in (
    with recursive toucher (id, agent, parent) as (
      select id, agent, iif(parent_kind = 'subagent', parent_id, null)
        from touched_files cross join sessions on row_id = session where instr(paths, ${part})
      union select s.id, s.agent, iif(s.parent_kind = 'subagent', s.parent_id, null)
        from toucher join sessions s on s.id = toucher.parent and s.agent = toucher.agent)
    select id, agent from toucher)`;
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
    filter.exceptAgent ? ne(sessions.agent, filter.exceptAgent) : undefined,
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
