import { createHash } from 'node:crypto';
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { projectFolderName } from '../../../packages/agents/src/claude/folders.ts';
import type { Builder } from './script.ts';

const MODEL = 'claude-opus-5-6';
const FLUSH_CHARS = 1 << 20;
const BASE_TOKENS = 14_000;
const CHARS_PER_TOKEN = 4;

const PREAMBLE = 'This session is being continued from a previous conversation that ran out of context.';

const numbered = (content) =>
  content
    .split('\n')
    .map((line, index) => `${index + 1}\t${line}`)
    .join('\n');
const signed = (sign, text) => text.split('\n').map((line) => sign + line);

/** Renders beats as rows of version 2.1.358, less the `api-request` rows that hold the vendor's prompts. */
function renderer({ id: sessionId, cwd, branch = 'main', startedAt }) {
  const seed = createHash('sha1').update(sessionId).digest('hex');
  const common = { userType: 'external', entrypoint: 'cli', cwd, sessionId, version: '2.1.358', gitBranch: branch };
  let [count, clock, chars] = [0, startedAt - 1000, 0];
  let [parentUuid, promptId, timestamp, lastPrompt] = [null];

  function newUuid() {
    const scattered = (Math.imul(++count, 0x9e3779b1) >>> 0).toString(16).padStart(8, '0');
    return `${scattered}-${seed.slice(0, 4)}-4${seed.slice(4, 7)}-8${seed.slice(7, 10)}-${seed.slice(10, 22)}`;
  }
  const newId = (prefix) => `${prefix}_01${newUuid().replaceAll('-', '').slice(0, 22)}`;
  const contextTokens = () => Math.min(BASE_TOKENS + Math.ceil(chars / CHARS_PER_TOKEN), 950_000);

  function linked(fields) {
    const row = { parentUuid, isSidechain: false, ...fields, uuid: newUuid(), timestamp, ...common };
    parentUuid = row.uuid;
    return row;
  }

  const user = (content, fields = {}) =>
    linked({ promptId, type: 'user', message: { role: 'user', content }, ...fields });

  function assistant(block, { model = MODEL, ...fields } = {}) {
    const usage = {
      input_tokens: 4,
      cache_creation_input_tokens: 396,
      cache_read_input_tokens: contextTokens() - 400,
      output_tokens: 120,
      server_tool_use: { web_search_requests: 0, web_fetch_requests: 0 },
      service_tier: 'standard',
      cache_creation: { ephemeral_1h_input_tokens: 0, ephemeral_5m_input_tokens: 396 },
    };
    const stop = { stop_reason: block.type === 'tool_use' ? 'tool_use' : 'end_turn', stop_sequence: null };
    const message = { id: newId('msg'), type: 'message', role: 'assistant', model, usage, content: [block], ...stop };
    return linked({ message, requestId: newId('req'), type: 'assistant', effort: 'medium', ...fields });
  }

  function tool(name, input, content, toolUseResult, { is_error, ...fields } = {}) {
    const id = newId('toolu');
    const call = assistant({ type: 'tool_use', id, name, input });
    chars += content.length;
    const result = [{ tool_use_id: id, type: 'tool_result', content, is_error }];
    return [call, user(result, { toolUseResult, sourceToolAssistantUUID: call.uuid, ...fields })];
  }

  const failed = (name, input, error) => tool(name, input, error, `Error: ${error}`, { is_error: true });

  const beats = {
    user(beat) {
      [promptId, lastPrompt] = [newUuid(), beat.user.slice(0, 200)];
      chars += beat.user.length;
      const row = user(beat.user, { permissionMode: 'default', origin: { kind: 'human' }, promptSource: 'typed' });
      const snapshot = { messageId: row.uuid, trackedFileBackups: {}, timestamp };
      return [{ type: 'file-history-snapshot', messageId: row.uuid, snapshot, isSnapshotUpdate: false }, row];
    },
    assistant({ assistant: text }) {
      chars += text.length;
      return [assistant({ type: 'text', text }), { type: 'last-prompt', lastPrompt, leafUuid: parentUuid, sessionId }];
    },
    run({ run: command, output, exitCode }) {
      const input = { command, description: 'Run the command' };
      if (exitCode) return failed('Bash', input, `Exit code ${exitCode}\n${output}`);
      const details = { stdout: output, stderr: '', interrupted: false, isImage: false, noOutputExpected: false };
      return tool('Bash', input, output || '(Bash completed with no output)', details, { is_error: false });
    },
    read({ read, content }) {
      const [filePath, numLines] = [resolve(cwd, read), content.split('\n').length];
      const file = { filePath, content, numLines, startLine: 1, totalLines: numLines };
      return tool('Read', { file_path: filePath }, numbered(content), { type: 'text', file });
    },
    edit({ edit, before, after, fails }) {
      const filePath = resolve(cwd, edit);
      const input = { replace_all: false, file_path: filePath, old_string: before, new_string: after };
      if (fails) {
        return failed(
          'Edit',
          input,
          `<tool_use_error>String to replace not found in file.\nString: ${before}</tool_use_error>`,
        );
      }
      if (before === '') {
        const details = { type: 'create', filePath, content: after, structuredPatch: [], originalFile: null };
        return tool(
          'Write',
          { file_path: filePath, content: after },
          `File created successfully at: ${filePath}`,
          details,
        );
      }
      const [removed, added] = [signed('-', before), signed('+', after)];
      const hunk = {
        oldStart: 1,
        oldLines: removed.length,
        newStart: 1,
        newLines: added.length,
        lines: [...removed, ...added],
      };
      const details = { filePath, oldString: before, newString: after, originalFile: before, structuredPatch: [hunk] };
      return tool('Edit', input, `The file ${filePath} has been updated successfully.`, details);
    },
    skill({ skill }) {
      const rows = tool('Skill', { skill }, `Launching skill: ${skill}`, { success: true, commandName: skill });
      const text = `Base directory for this skill: ${cwd}/.claude/skills/${skill}\n\nFollow the ${skill} checklist.`;
      return [
        ...rows,
        user([{ type: 'text', text }], { isMeta: true, sourceToolUseID: rows[0].message.content[0].id }),
      ];
    },
    todos(beat) {
      const todos = beat.todos.map(({ text, done }) => ({
        content: text,
        status: done ? 'completed' : 'pending',
        activeForm: text,
      }));
      return tool('TodoWrite', { todos }, 'Todos have been modified successfully.', { oldTodos: [], newTodos: todos });
    },
    compaction({ compaction }) {
      const preTokens = contextTokens();
      chars = compaction.length;
      const boundary = linked({
        parentUuid: null,
        logicalParentUuid: parentUuid,
        type: 'system',
        subtype: 'compact_boundary',
        content: 'Conversation compacted',
        level: 'info',
        compactMetadata: { trigger: 'auto', preTokens, postTokens: contextTokens() },
      });
      const flags = { isVisibleInTranscriptOnly: true, isCompactSummary: true };
      return [boundary, user(`${PREAMBLE}\n\nSummary:\n${compaction}`, flags)];
    },
    queued: ({ queued }) => [{ type: 'queue-operation', operation: 'enqueue', timestamp, sessionId, content: queued }],
    stop({ stop }) {
      if (stop === 'interrupt') return [user([{ type: 'text', text: '[Request interrupted by user]' }])];
      const error = { model: '<synthetic>', error: 'rate_limit', isApiErrorMessage: true, apiErrorStatus: 429 };
      return [assistant({ type: 'text', text: "You've hit your limit · resets 5pm (UTC)" }, error)];
    },
  };

  return (beat) => {
    clock += 1000;
    timestamp = new Date(clock).toISOString();
    return beats[Object.keys(beat).find((key) => key in beats)](beat);
  };
}

export const buildClaude: Builder = (home, script) => {
  const { id, cwd, title } = script;
  const file = join(home, '.claude/projects', projectFolderName(cwd), `${id}.jsonl`);
  const render = renderer(script);

  function append(beats) {
    let text = '';
    for (const beat of beats) {
      for (const row of render(beat)) text += `${JSON.stringify(row)}\n`;
      if (text.length < FLUSH_CHARS) continue;
      appendFileSync(file, text);
      text = '';
    }
    appendFileSync(file, text);
  }

  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, title ? `${JSON.stringify({ type: 'ai-title', aiTitle: title, sessionId: id })}\n` : '');
  append(script.beats);
  return { id, file, append };
};
