import { asFields, asNumber, asString, type Fields, type SessionMeta, type Source } from '@baton/session';
import { readJson } from '../shared/files.ts';
import { isSubagentFile } from './folders.ts';

const SMALL_WINDOW_TOKENS = 200_000;
const LARGE_WINDOW_TOKENS = 1_000_000;
/** Later models, and these with `[1m]` after their name, have the large window. */
const SMALL_WINDOW_MODEL = /claude-(?:3|(?:opus|sonnet|haiku)-4(?!-[7-9]\b))(?!.*\[1m\])/;

export const SYNTHETIC_MODEL = '<synthetic>';

/** The rows that hold a title, from the least to the most trusted. */
const TITLE_FIELDS = ['summary', 'aiTitle', 'customTitle'];

export type MetaState = {
  hasCwd?: true;
  /** Where the session came from, while it is in a worktree. */
  beforeWorktree?: { cwd?: string; branch?: string };
  branch?: string;
  titleRank?: number;
  /** A `summary` row may describe any session of the project. It is ours if its row turns up here. */
  summary?: { leaf: string; title: string };
  /** The session whose rows this one started with a copy of. */
  copiedFrom?: string;
};

export function titleMeta(row: Fields, state: MetaState): SessionMeta | undefined {
  const rank = TITLE_FIELDS.findIndex((field) => asString(row[field]));
  if (rank < (state.titleRank ?? 0)) return undefined;
  state.titleRank = rank;
  return { title: asString(row[TITLE_FIELDS[rank] ?? '']) };
}

function subagentMeta(row: Fields, source: Source): SessionMeta {
  const id = asString(row.sessionId);
  const { description } = asFields(readJson(source.file.replace(/\.jsonl$/, '.meta.json')));
  return { title: asString(description), parent: id ? { kind: 'subagent', id } : undefined };
}

function forkParent(row: Fields, source: Source, state: MetaState): string | undefined {
  const named = asString(asFields(row.forkedFrom).sessionId) ?? asString(row.requestSessionId);
  // Older versions leave the first session's id on the rows that they copy.
  const copiedFrom = state.copiedFrom;
  state.copiedFrom = row.sessionId === source.id ? undefined : asString(row.sessionId);
  const parent = named ?? (row.sessionId === source.id ? copiedFrom : undefined);
  return parent === source.id || parent === row.sessionId ? undefined : parent;
}

export const inputTokensOf = (usage: Fields): number =>
  (asNumber(usage.input_tokens) ?? 0) +
  (asNumber(usage.cache_creation_input_tokens) ?? 0) +
  (asNumber(usage.cache_read_input_tokens) ?? 0);

function replyMeta(row: Fields): SessionMeta {
  const message = asFields(row.message);
  const model = asString(row.requestedModel) ?? asString(message.model);
  if (!model || message.model === SYNTHETIC_MODEL) return {};
  const meta: SessionMeta = { model };
  const tokens = inputTokensOf(asFields(message.usage));
  const isSmall = SMALL_WINDOW_MODEL.test(model) && tokens <= SMALL_WINDOW_TOKENS;
  if (model.includes('claude')) meta.contextWindow = isSmall ? SMALL_WINDOW_TOKENS : LARGE_WINDOW_TOKENS;
  if (tokens > 0) meta.contextTokens = tokens;
  if (typeof row.effort === 'string') meta.effort = row.effort;
  return meta;
}

/** A shell's `cd` changes each row's `cwd` for a while. Only these rows say that the session itself has moved. */
export function movedMeta(row: Fields, state: MetaState): SessionMeta | undefined {
  const { worktreePath, worktreeBranch, originalCwd, originalBranch } = asFields(row.worktreeSession);
  const hasLeft = row.type === 'worktree-state' && !worktreePath;
  const { cwd, branch } = hasLeft
    ? { ...state.beforeWorktree }
    : { cwd: asString(row.relocatedCwd ?? worktreePath), branch: asString(worktreeBranch) };
  if (hasLeft) state.beforeWorktree = undefined;
  if (worktreePath) state.beforeWorktree = { cwd: asString(originalCwd), branch: asString(originalBranch) };
  if (!cwd) return undefined;
  state.hasCwd = true;
  return { cwd, ...(branch && { branch }) };
}

/** What a row of the conversation says about its session. Usage is a level, not a sum, so repeats of it do no harm. */
export function rowMeta(row: Fields, source: Source, state: MetaState): SessionMeta | undefined {
  let meta = row.type === 'assistant' ? replyMeta(row) : undefined;
  const cwd = state.hasCwd ? undefined : asString(row.cwd);
  if (cwd) {
    state.hasCwd = true;
    meta = { ...meta, cwd, ...(isSubagentFile(source.file) && subagentMeta(row, source)) };
  }
  // Some versions have no row for a move, only the result of the tool that made it.
  const { worktreePath, originalCwd } = asFields(row.toolUseResult);
  if (worktreePath && (row.cwd === worktreePath || row.cwd === originalCwd)) meta = { ...meta, cwd: asString(row.cwd) };
  const branch = asString(row.gitBranch);
  if (branch && branch !== 'HEAD' && branch !== state.branch) {
    state.branch = branch;
    meta = { ...meta, branch };
  }
  const parent = row.isSidechain ? undefined : forkParent(row, source, state);
  if (parent) meta = { ...meta, parent: { kind: 'fork', id: parent } };
  const contextTokens = row.type === 'system' ? asNumber(asFields(row.compactMetadata).postTokens) : undefined;
  if (contextTokens) meta = { ...meta, contextTokens };
  if (state.summary && state.summary.leaf === row.uuid) {
    meta = { ...meta, ...titleMeta({ summary: state.summary.title }, state) };
  }
  return meta;
}
