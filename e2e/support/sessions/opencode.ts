import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { openSqlite } from '../../../packages/store/src/database/sqlite.ts';
import { AGENTS_DIR } from '../needs.ts';
import type { Beat, Builder } from './script.ts';

const MODEL = { providerID: 'mock', modelID: 'mock-1' };
const BASE_TOKENS = 8000;

/** The columns of version 1.19.5 that its sessions use. */
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS project (id text PRIMARY KEY, worktree text NOT NULL, sandboxes text NOT NULL,
    time_created integer NOT NULL, time_updated integer NOT NULL);
  CREATE TABLE IF NOT EXISTS session (id text PRIMARY KEY, project_id text NOT NULL, parent_id text, slug text NOT NULL,
    directory text NOT NULL, title text NOT NULL, version text NOT NULL, revert text, model text,
    time_created integer NOT NULL, time_updated integer NOT NULL, time_archived integer);
  CREATE TABLE IF NOT EXISTS message (id text PRIMARY KEY, session_id text NOT NULL REFERENCES session ON DELETE CASCADE,
    time_created integer NOT NULL, time_updated integer NOT NULL, data text NOT NULL);
  CREATE TABLE IF NOT EXISTS part (id text PRIMARY KEY, message_id text NOT NULL REFERENCES message ON DELETE CASCADE,
    session_id text NOT NULL, time_created integer NOT NULL, time_updated integer NOT NULL, data text NOT NULL);
  CREATE INDEX IF NOT EXISTS session_project_idx ON session (project_id);
  CREATE INDEX IF NOT EXISTS message_session_time_created_id_idx ON message (session_id, time_created, id);
  CREATE INDEX IF NOT EXISTS part_message_id_id_idx ON part (message_id, id);
  CREATE INDEX IF NOT EXISTS part_session_idx ON part (session_id);
  INSERT OR IGNORE INTO project (id, worktree, sandboxes, time_created, time_updated) VALUES ('global', '/', '[]', 0, 0);`;

const STOPS = {
  interrupt: { name: 'MessageAbortedError', data: { message: 'Aborted' } },
  'usage-limit': { name: 'APIError', data: { message: 'Usage limit reached', statusCode: 429, isRetryable: true } },
};

export const openCodeDatabase = (home) => join(home, '.local/share/opencode/opencode.db');

/** The real OpenCode opens only a database that it made. Call this before building a session where it will run. */
export function createRealDatabase(env) {
  execFileSync(join(AGENTS_DIR, 'bin/opencode'), ['db', 'SELECT 1'], { cwd: env.HOME, env, stdio: 'pipe' });
}

/** Runs `change` in one transaction on the database of a home folder, which is made if need be. */
export function changeDatabase(home, change) {
  mkdirSync(dirname(openCodeDatabase(home)), { recursive: true });
  const database = openSqlite(openCodeDatabase(home));
  try {
    database.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF; ${SCHEMA}`);
    return database.transaction(() => change(database))();
  } finally {
    database.close();
  }
}

export function insertSession(database, { id, parentID, directory, title, time }) {
  const columns = 'id, project_id, parent_id, slug, directory, title, version, time_created, time_updated';
  database
    .prepare(`INSERT INTO session (${columns}) VALUES (?, 'global', ?, 'quiet-harbor', ?, ?, '1.19.5', ?, ?)`)
    .run(id, parentID ?? null, directory, title, time.created, time.updated);
}

/** Returns a function that stores a message in the shape of `opencode export`. */
export function messageWriter(database, sessionId) {
  const into = (table, columns) =>
    database.prepare(
      `INSERT OR REPLACE INTO ${table} (${columns}, time_created, time_updated, data) VALUES (${columns.replace(/\w+/g, '?')}, ?, ?, ?)`,
    );
  const [message, part] = [into('message', 'id, session_id'), into('part', 'id, message_id, session_id')];
  const data = ({ id: _id, sessionID: _session, messageID: _message, ...rest }) => JSON.stringify(rest);
  return ({ info, parts }) => {
    const times = [info.time.created, info.time.completed ?? info.time.created];
    message.run(info.id, sessionId, ...times, data(info));
    for (const each of parts) part.run(each.id, info.id, sessionId, ...times, data(each));
  };
}

const signed = (sign, text) => text.split('\n').map((line) => sign + line);

function editCall({ edit, before, after, fails }, cwd) {
  const filePath = resolve(cwd, edit);
  const call = before
    ? { tool: 'edit', input: { filePath, oldString: before, newString: after } }
    : { tool: 'write', input: { filePath, content: after } };
  if (fails) return { ...call, error: 'Could not find oldString in the file.' };
  if (!before) return { ...call, output: 'Wrote file successfully.', metadata: { filepath: filePath, exists: false } };
  const [removed, added] = [signed('-', before), signed('+', after)];
  const header = [`Index: ${filePath}`, '='.repeat(67), `--- ${filePath}`, `+++ ${filePath}`];
  const diff = [...header, `@@ -1,${removed.length} +1,${added.length} @@`, ...removed, ...added, ''].join('\n');
  const filediff = { file: filePath, patch: diff, additions: added.length, deletions: removed.length };
  return { ...call, output: 'Edit applied successfully.', metadata: { diagnostics: {}, diff, filediff } };
}

function callOf(beat, cwd) {
  if ('run' in beat) {
    const metadata = { output: beat.output.slice(-30_000), exit: beat.exitCode ?? 0, truncated: false };
    return { tool: 'bash', input: { command: beat.run }, output: beat.output, metadata };
  }
  if ('read' in beat) {
    const [filePath, lines] = [resolve(cwd, beat.read), beat.content.split('\n')];
    const numbered = lines.map((line, index) => `${index + 1}: ${line}`).join('\n');
    const output = `<path>${filePath}</path>\n<type>file</type>\n<content>\n${numbered}\n</content>`;
    return { tool: 'read', input: { filePath }, output, metadata: { preview: lines.slice(0, 20).join('\n') } };
  }
  if ('edit' in beat) return editCall(beat, cwd);
  if ('skill' in beat) {
    const [name, dir] = [beat.skill, join(cwd, '.agents/skills', beat.skill)];
    const output = `<skill_content name="${name}">\n# Skill: ${name}\n</skill_content>`;
    return { tool: 'skill', input: { name }, output, metadata: { name, dir } };
  }
  const todos = beat.todos.map(({ text, done }) => ({
    content: text,
    status: done ? 'completed' : 'pending',
    priority: 'high',
  }));
  return { tool: 'todowrite', input: { todos }, output: JSON.stringify(todos, null, 2), metadata: { todos } };
}

export const buildOpenCode: Builder = (home, { id: uuid, cwd, title, startedAt, beats }) => {
  const seed = createHash('sha256').update(uuid).digest('hex').slice(0, 14);
  let [beatAt, now, count, contextChars] = [startedAt, startedAt, 0, 0];
  let parentID;
  const hex = (ticks) => BigInt.asUintN(48, ticks).toString(16).padStart(12, '0');
  const newId = (prefix) => `${prefix}_${hex(BigInt(now) * 4096n + BigInt(++count))}${seed}`;
  const id = `ses_${hex(~(BigInt(startedAt) * 4096n))}${seed}`;
  const withIds = (info, parts) => ({ info, parts: parts.map((part) => ({ id: newId('prt'), ...part })) });

  function prompt(part) {
    [parentID, count] = [newId('msg'), 0];
    const info = { id: parentID, role: 'user', time: { created: now++ }, agent: 'build', model: MODEL };
    return withIds({ ...info, summary: { diffs: [] } }, [part]);
  }

  function reply(part, ending) {
    const input = part ? BASE_TOKENS + Math.round(contextChars / 4) : 0;
    const tokens = { total: input + 20, input, output: 20, reasoning: 0, cache: { write: 0, read: 0 } };
    const info = { id: newId('msg'), parentID, role: 'assistant', mode: 'build', agent: 'build', ...MODEL };
    const time = { created: now, completed: now + 500 };
    const finish = { type: 'step-finish', reason: ending.finish, tokens, cost: 0 };
    const parts = part ? [{ type: 'step-start' }, part, finish] : [];
    return withIds({ ...info, path: { cwd, root: cwd }, cost: 0, tokens, time, ...ending }, parts);
  }

  function messagesOf(beat: Beat) {
    const time = { start: now, end: now + 400 };
    if ('user' in beat || 'queued' in beat) return [prompt({ type: 'text', text: beat.user ?? beat.queued })];
    if ('assistant' in beat) return [reply({ type: 'text', text: beat.assistant, time }, { finish: 'stop' })];
    if ('stop' in beat) return [reply(undefined, { error: STOPS[beat.stop] })];
    if ('compaction' in beat) {
      contextChars = 0;
      const summary = { type: 'text', text: beat.compaction, time };
      return [prompt({ type: 'compaction', auto: false }), reply(summary, { finish: 'stop', summary: true })];
    }
    const { tool, ...call } = callOf(beat, cwd);
    contextChars += call.output?.length ?? 0;
    const state = call.error ? { status: 'error', ...call, time } : { status: 'completed', title: tool, ...call, time };
    return [reply({ type: 'tool', tool, callID: `call_${now.toString(36)}`, state }, { finish: 'tool-calls' })];
  }

  function write(database, more) {
    const store = messageWriter(database, id);
    for (const beat of more) {
      beatAt += 1000;
      [now, count] = [beatAt, 0];
      contextChars += (beat.user ?? beat.assistant ?? '').length;
      messagesOf(beat).forEach(store);
    }
    database.prepare('UPDATE session SET time_updated = ? WHERE id = ?').run(now, id);
  }

  changeDatabase(home, (database) => {
    const placeholder = `New session - ${new Date(startedAt).toISOString()}`;
    insertSession(database, { id, directory: cwd, title: title ?? placeholder, time: { created: now, updated: now } });
    write(database, beats);
  });
  return {
    id,
    file: openCodeDatabase(home),
    append: (more) => changeDatabase(home, (database) => write(database, more)),
  };
};
