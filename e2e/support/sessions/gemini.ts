import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Beat, Builder } from './script.ts';

const MODEL = 'gemini-2.5-pro';
const FLUSH_CHARS = 1024 * 1024;
const BASE_TOKENS = 12_000;
const TOOL_DESCRIPTION = 'The description of the tool, which the CLI stores with a call until the call has ended.';
const QUOTA_ERROR =
  '[API Error: You have exhausted your daily quota on this model.]\nPlease wait and try again later. To increase your limits, request a quota increase through AI Studio, or switch to another /auth method';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const signed = (sign, text) => (text ? text.split('\n').map((line) => sign + line) : []);

function claimProjectFolder(home, cwd) {
  const slug =
    basename(cwd)
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? 'project';
  for (let attempt = 0; ; attempt++) {
    const folder = join(home, '.gemini/tmp', attempt ? `${slug}-${attempt}` : slug);
    const owner = join(folder, '.project_root');
    if (existsSync(owner) && readFileSync(owner, 'utf8') !== cwd) continue;
    mkdirSync(join(folder, 'chats'), { recursive: true });
    writeFileSync(owner, cwd);
    return folder;
  }
}

function editCall({ edit, before, after, fails }, cwd) {
  const filePath = resolve(cwd, edit);
  const call = before
    ? { name: 'replace', args: { file_path: edit, instruction: 'Update it', old_string: before, new_string: after } }
    : { name: 'write_file', args: { file_path: edit, content: after } };
  if (fails) return { ...call, response: { error: `Failed to edit, 0 occurrences found for old_string in ${edit}.` } };
  const [removed, added] = [signed('-', before), signed('+', after)];
  const fileName = basename(edit);
  const header = [`Index: ${fileName}`, '='.repeat(67), `--- ${fileName}\tCurrent`, `+++ ${fileName}\tProposed`];
  const fileDiff = [...header, `@@ -1,${removed.length} +1,${added.length} @@`, ...removed, ...added, ''].join('\n');
  return {
    ...call,
    response: {
      output: `Successfully modified file: ${filePath} (1 replacements). Here is the updated code:\n${after}`,
    },
    resultDisplay: { fileDiff, fileName, filePath, originalContent: before, newContent: after, isNewFile: !before },
  };
}

function callOf(beat, cwd) {
  if ('run' in beat) {
    const lines = [`Output: ${beat.output || '(empty)'}`, ...(beat.exitCode ? [`Exit Code: ${beat.exitCode}`] : [])];
    return {
      name: 'run_shell_command',
      args: { command: beat.run, description: 'Run a command' },
      response: {
        output: ['<untrusted_context>', ...lines, 'Process Group PGID: 4242', '</untrusted_context>'].join('\n'),
      },
      resultDisplay: beat.output,
    };
  }
  if ('read' in beat) {
    return { name: 'read_file', args: { file_path: beat.read }, response: { output: beat.content }, resultDisplay: '' };
  }
  if ('edit' in beat) return editCall(beat, cwd);
  if ('skill' in beat) {
    return {
      name: 'activate_skill',
      args: { name: beat.skill },
      response: {
        output: `<activated_skill name="${beat.skill}">\n  <instructions></instructions>\n</activated_skill>`,
      },
      resultDisplay: `Skill **${beat.skill}** activated. Resources loaded from \`${cwd}/.agents/skills/${beat.skill}\``,
    };
  }
  const todos = beat.todos.map(({ text, done }) => ({ description: text, status: done ? 'completed' : 'pending' }));
  const response = { output: 'Successfully updated the todo list.' };
  return { name: 'write_todos', args: { todos }, response, resultDisplay: { todos } };
}

export const buildGemini: Builder = (home, { id, cwd, title, startedAt, beats }) => {
  const startTime = new Date(startedAt).toISOString();
  // Scripts may share the start of their ids, which real sessions do not.
  const name = (attempt) => `session-${startTime.slice(0, 16).replace(':', '-')}-${attempt}${id.slice(0, 8)}.jsonl`;
  const chats = join(claimProjectFolder(home, cwd), 'chats');
  let file = join(chats, name(''));
  for (let attempt = 1; existsSync(file); attempt++) file = join(chats, name(`${attempt}-`));

  const idStart = sha256(id)
    .slice(0, 24)
    .replace(/(.{8})(.{4}).(.{3}).(.{3}).*/, '$1-$2-4$3-8$4-');
  let [beatAt, now, count, contextChars] = [startedAt, startedAt, 0, 0];
  let held = [];
  let unwritten = '';

  function put(record) {
    const timestamp = new Date(now).toISOString();
    unwritten += `${JSON.stringify(record)}\n${JSON.stringify({ $set: { lastUpdated: timestamp } })}\n`;
  }

  function message(type, content, rest = {}) {
    const row = { id: idStart + String(++count).padStart(12, '0'), timestamp: new Date(++now).toISOString() };
    const length = unwritten.length;
    put(Object.assign(row, { type, content }, rest));
    contextChars += unwritten.length - length;
    held.push(row.id);
    return row;
  }

  function reply(text) {
    const input = BASE_TOKENS + Math.round(contextChars / 4);
    const tokens = { input, output: 20, cached: 0, thoughts: 0, tool: 0, total: input + 20 };
    return message('gemini', text, { thoughts: [], tokens, model: MODEL });
  }

  function call({ name, args, response, resultDisplay }) {
    const row = reply('');
    const common = { id: `${name}__${name}_${now}_0`, name, args, timestamp: row.timestamp, displayName: name };
    const result = [{ functionResponse: { id: common.id, name, response } }];
    const status = response.error ? 'error' : 'success';
    put({ ...row, toolCalls: [{ ...common, status: 'scheduled', description: TOOL_DESCRIPTION }] });
    put({ ...row, toolCalls: [{ ...common, status, description: name, result, resultDisplay }] });
    message('user', result);
  }

  function compact(summary) {
    const removeIds = held;
    [held, contextChars] = [[], 0];
    message('user', [{ text: `<state_snapshot>\n${summary}\n</state_snapshot>` }]);
    message('gemini', [{ text: 'Got it. Thanks for the additional context!' }]);
    put({ $patch: { removeIds } });
  }

  function play(beat: Beat) {
    if ('user' in beat || 'queued' in beat) message('user', [{ text: 'user' in beat ? beat.user : beat.queued }]);
    else if ('assistant' in beat) reply(beat.assistant);
    else if ('compaction' in beat) compact(beat.compaction);
    else if (!('stop' in beat)) call(callOf(beat, cwd));
    else if (beat.stop === 'interrupt') message('info', 'Request cancelled.');
    else message('error', QUOTA_ERROR);
  }

  function flush() {
    appendFileSync(file, unwritten);
    unwritten = '';
  }

  function append(more) {
    for (const beat of more) {
      beatAt += 1000;
      now = beatAt;
      play(beat);
      if (unwritten.length >= FLUSH_CHARS) flush();
    }
    flush();
  }

  put({ sessionId: id, projectHash: sha256(cwd), startTime, lastUpdated: startTime, kind: 'main' });
  if (title) put({ $set: { summary: title } });
  message('user', [
    { text: `<session_context>\nThis is the Gemini CLI. The workspace is ${cwd}.\n</session_context>` },
  ]);
  append(beats);
  return { id, file, append };
};
