import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { hostFor, readSessionById } from '@support/read-session.ts';
import { scratchFolder } from '@support/scratch.ts';
import { createCodex } from '../../src/codex/index.ts';
import { jsonLines } from '../../src/shared/files.ts';

export const uuid = (n) => `0199c0de-0000-7000-8000-${String(n).padStart(12, '0')}`;

const row = (type, payload) => ({ timestamp: '2026-03-01T10:00:00.000Z', type, payload });
export const item = (type, fields) => row('response_item', { type, ...fields });
export const event = (type, fields) => row('event_msg', { type, ...fields });
export const header = (id, fields) => row('session_meta', { id, cwd: '/work/my-tides.v2', ...fields });
export const compacted = (payload) => row('compacted', payload);
export const user = (text) => item('message', { role: 'user', content: [{ type: 'input_text', text }] });
export const assistant = (text) => item('message', { role: 'assistant', content: [{ type: 'output_text', text }] });
export const call = (call_id, name, input) =>
  item('function_call', { name, arguments: JSON.stringify(input), call_id });
export const script = (call_id, input) => item('custom_tool_call', { call_id, name: 'exec', input });
export const output = (call_id, ...texts) =>
  item('function_call_output', { call_id, output: texts.length > 1 ? texts.map((text) => ({ text })) : texts[0] });
export const ran = (command, exit_code, fields) =>
  event('item_completed', { item: { type: 'CommandExecution', command: ['sh', '-c', command], exit_code, ...fields } });
export const paginated = (rows, from = 0) => rows.map((line, index) => ({ ...line, ordinal: from + index }));

export const texts = (view) => view.map(({ text }) => text);

/** A scratch home. `save` writes a rollout whose name ends with `ids`. */
export function codexHome(env) {
  const home = scratchFolder();
  const agent = createCodex(hostFor(home, env?.(home)));
  let second = 10;
  function save(ids, rows, folder = '.codex/sessions/2026/03/01') {
    const file = join(home, folder, `rollout-2026-03-01T10-00-${second++}-${ids}.jsonl`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, jsonLines(rows));
    return file;
  }
  return { home, agent, reader: agent.reader, save, read: (id) => readSessionById(agent.reader, id) };
}

export function readRows(rows) {
  const { save, read } = codexHome();
  save(uuid(1), [header(uuid(1)), ...rows]);
  return read(uuid(1));
}
