import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { hostFor, readSessionById } from '@support/read-session.ts';
import { scratchFolder } from '@support/scratch.ts';
import { createClaude } from '../../src/claude/index.ts';

export const user = (content, fields = {}) => ({ type: 'user', message: { role: 'user', content }, ...fields });

export const assistant = (block, fields = {}, message = {}) => ({
  type: 'assistant',
  message: {
    role: 'assistant',
    content: [typeof block === 'string' ? { type: 'text', text: block } : block],
    ...message,
  },
  ...fields,
});

export const call = (id, name, input, fields = {}, message = {}) =>
  assistant({ type: 'tool_use', id, name, input }, fields, message);

export const result = (id, content, { is_error, ...fields } = {}) =>
  user([{ type: 'tool_result', tool_use_id: id, content, is_error }], fields);

export const queue = (operation, content) => ({ type: 'queue-operation', operation, content });

/** Each row of the conversation is `r<its index>` and follows the one before it, unless it says otherwise. */
export function sessionText(rows) {
  let parentUuid = null;
  const lines = rows.map((row, index) => {
    if (!['user', 'assistant', 'system', 'attachment'].includes(row.type)) return row;
    const linked = {
      uuid: `r${index}`,
      parentUuid,
      timestamp: '2026-03-01T10:00:00Z',
      cwd: '/work',
      sessionId: 's',
      ...row,
    };
    parentUuid = linked.uuid;
    return linked;
  });
  return lines.map((line) => `${JSON.stringify(line)}\n`).join('');
}

export function writeFile(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

export function read(rows, id = 's') {
  const home = scratchFolder();
  writeFile(join(home, '.claude/projects/-work', `${id}.jsonl`), sessionText(rows));
  const { reader } = createClaude(hostFor(home));
  const session = readSessionById(reader, id);
  return { ...session, expand: (pointer) => reader.expand(session.source, pointer) };
}

export const said = (messages) => messages.map(({ kind, reason, text }) => `${reason ?? kind}: ${text}`);
