import { randomUUID } from 'node:crypto';
import { appendFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { Turn } from '@baton/session';
import type { Install, NativeSession, NewSession } from '../agent.ts';
import { jsonLines, readText, writeAtomically } from '../shared/files.ts';
import { activeProvider, readConfig } from './config.ts';
import { TITLES_FILE } from './rollouts.ts';

type Row = [type: string, payload: object];

/** The model reads the items and the TUI draws the events, so each turn needs both. */
function turnRows({ role, text }: Turn, turnId: string): Row[] {
  const message = text.toWellFormed();
  const content = [{ type: role === 'user' ? 'input_text' : 'output_text', text: message }];
  const item: Row = ['response_item', { type: 'message', role, content }];
  return role === 'user'
    ? [['event_msg', { type: 'task_started', turn_id: turnId }], item, ['event_msg', { type: 'user_message', message }]]
    : [
        item,
        ['event_msg', { type: 'agent_message', message }],
        ['event_msg', { type: 'task_complete', turn_id: turnId }],
      ];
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

/** In the legacy dialect, which old and new versions both draw. */
export function writeSession(home: string, { title, cwd, turns }: NewSession, install: Install): NativeSession {
  const id = randomUUID();
  const now = new Date();
  const timestamp = now.toISOString();
  const header = {
    id,
    timestamp,
    cwd: realpathSync(cwd),
    originator: 'baton',
    cli_version: install.version ?? '0.0.0',
    source: 'cli',
    // With any other provider the thread is hidden from the picker and cannot be resumed.
    model_provider: activeProvider(readConfig(home)),
  };
  const rows: Row[] = [['session_meta', header]];
  let turnId = '';
  for (const turn of turns) {
    if (turn.role === 'user') turnId = randomUUID();
    rows.push(...turnRows(turn, turnId));
  }
  const file = rolloutFile(home, id, now);
  writeAtomically(file, jsonLines(rows.map(([type, payload]) => ({ timestamp, type, payload }))));
  addTitle(home, { id, thread_name: title.toWellFormed(), updated_at: timestamp });
  return { id, file };
}
