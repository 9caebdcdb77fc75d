import { randomUUID } from 'node:crypto';
import { appendFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { Turn } from '@baton/session';
import type { Host, Install, NativeSession, NewSession } from '../agent.ts';
import { eraseFile } from '../shared/erase-file.ts';
import { jsonLines, readText, writeAtomically } from '../shared/files.ts';
import { run } from '../shared/run.ts';
import { activeProvider, readConfig } from './config.ts';
import { renameThread } from './rename.ts';
import { codexHome, TITLES_FILE } from './rollouts.ts';

const DELETE_TIMEOUT_MS = 20_000;

type Row = [type: string, payload: object];

type Ids = { thread_id: string; turn_id: string };

function displayEvent({ role, text }: Turn, ids: Ids, isPaginated: boolean): object {
  if (!isPaginated) return { type: role === 'user' ? 'user_message' : 'agent_message', message: text };
  const [type, block] = role === 'user' ? ['UserMessage', 'text'] : ['AgentMessage', 'Text'];
  return { type: 'item_completed', ...ids, item: { type, id: randomUUID(), content: [{ type: block, text }] } };
}

/** The model reads the items and the TUI draws the events, so each turn needs both. */
function turnRows(turn: Turn, ids: Ids, isPaginated: boolean): Row[] {
  const { role, text } = turn;
  const content = [{ type: role === 'user' ? 'input_text' : 'output_text', text }];
  const rows: Row[] = [
    ['response_item', { type: 'message', role, content }],
    ['event_msg', displayEvent(turn, ids, isPaginated)],
  ];
  const edge: Row = ['event_msg', { type: role === 'user' ? 'task_started' : 'task_complete', turn_id: ids.turn_id }];
  return role === 'user' ? [edge, ...rows] : [...rows, edge];
}

function rolloutFile(home: string, id: string, now: Date): string {
  // Codex names files by local time, and takes the last name for a thread's current rollout.
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
  return join(home, 'sessions', ...local.slice(0, 10).split('-'), `rollout-${local.replaceAll(':', '-')}-${id}.jsonl`);
}

function addTitle(home: string, entry: object): void {
  const file = join(home, TITLES_FILE);
  const lacksNewline = /[^\n]/.test(readText(file)?.at(-1) ?? '');
  try {
    appendFileSync(file, (lacksNewline ? '\n' : '') + jsonLines([entry]), { mode: 0o600 });
  } catch {
    // The session is whole without its title.
  }
}

export async function writeSession(host: Host, session: NewSession, install: Install): Promise<NativeSession> {
  const { cwd, turns } = session;
  const title = session.title.toWellFormed();
  const home = codexHome(host);
  const id = randomUUID();
  const now = new Date();
  const timestamp = now.toISOString();
  // A thread keeps its dialect. Old versions cannot draw the paginated one, and new ones record no exit codes without it.
  const isPaginated = install.help.includes('migrate-rollouts');
  const header = {
    id,
    timestamp,
    cwd: realpathSync(cwd),
    originator: 'baton',
    cli_version: install.version ?? '0.0.0',
    source: 'cli',
    history_mode: isPaginated ? 'paginated' : undefined,
    // With any other provider the thread is hidden from the picker and cannot be resumed.
    model_provider: activeProvider(readConfig(home)),
  };
  const rows: Row[] = [['session_meta', header]];
  let turnId = '';
  for (const { role, text } of turns) {
    if (role === 'user') turnId = randomUUID();
    rows.push(...turnRows({ role, text: text.toWellFormed() }, { thread_id: id, turn_id: turnId }, isPaginated));
  }
  const file = rolloutFile(home, id, now);
  const lines = rows.map(([type, payload], index) => ({
    timestamp,
    ordinal: isPaginated ? index : undefined,
    type,
    payload,
  }));
  session.onNamed?.({ id, file });
  writeAtomically(file, jsonLines(lines));
  addTitle(home, { id, thread_name: title, updated_at: timestamp });
  if (isPaginated) await renameThread(host, install, id, title);
  return { id, file };
}

/** Codex also lists a thread in its database, so it is asked first. Older versions have only the file. */
export async function eraseSession(host: Host, session: NativeSession, install: Install): Promise<void> {
  const options = { cwd: host.home, env: host.env, signal: AbortSignal.timeout(DELETE_TIMEOUT_MS) };
  if (/^ +delete /m.test(install.help)) await run(install.path, ['delete', '--force', session.id], options);
  await eraseFile(session);
}
