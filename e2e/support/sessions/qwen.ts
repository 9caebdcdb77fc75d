import { sessionFile } from '../../../packages/agents/src/qwen/sessions.ts';
import { hexSequence, logWriter, tokenCounter } from './log.ts';
import type { Builder } from './script.ts';

const PROVENANCE = { user: 'real_user', assistant: 'assistant_output', tool_result: 'tool_result', system: 'system' };

/** Renders beats as records of version 0.24.4. */
function renderer({ id: sessionId, cwd, branch: gitBranch, title, startedAt }) {
  const hex = hexSequence(sessionId);
  const context = tokenCounter();
  let [clock, parentUuid] = [startedAt - 1000, null];

  function record(type, fields) {
    const timestamp = new Date(Math.max(clock, startedAt)).toISOString();
    const row = { uuid: hex(32), parentUuid, sessionId, timestamp, type, provenance: PROVENANCE[type], cwd, gitBranch };
    parentUuid = row.uuid;
    return { ...row, ...fields };
  }

  const system = (subtype, systemPayload) => record('system', { subtype, systemPayload });
  const telemetry = (name, fields) =>
    system('ui_telemetry', {
      uiEvent: { 'event.name': `qwen-code.${name}`, prompt_id: `${sessionId}########1`, ...fields },
    });

  const assistant = (part) => [
    telemetry('api_response'),
    record('assistant', {
      model: 'qwen3-coder-plus',
      message: { role: 'model', parts: [part] },
      usageMetadata: { promptTokenCount: context.tokens() },
      contextWindowSize: 262_144,
    }),
  ];

  function tool(name, args, output, { status = 'success', resultDisplay = '' } = {}) {
    const id = `call_${hex(24)}`;
    const response = { [status === 'success' ? 'output' : 'error']: context.add(output) };
    return [
      ...assistant({ functionCall: { id, name, args } }),
      record('tool_result', {
        message: { role: 'user', parts: [{ functionResponse: { id, name, response } }] },
        toolCallResult: { callId: id, status, resultDisplay },
      }),
    ];
  }

  const user = (text) => [record('user', { message: { role: 'user', parts: [{ text: context.add(text) }] } })];

  const beats = {
    user: (beat) => user(beat.user),
    queued: ({ queued }) => user(queued),
    assistant: (beat) => assistant({ text: context.add(beat.assistant) }),
    run: ({ run: command, output, exitCode = 0 }) =>
      tool(
        'run_shell_command',
        { command },
        `Command: ${command}\nOutput: ${output}\nExit Code: ${exitCode}\nSignal: (none)`,
        {
          status: exitCode ? 'error' : 'success',
          resultDisplay: { type: 'shell_result', exitCode, output },
        },
      ),
    read: ({ read: file_path, content }) => tool('read_file', { file_path }, content),
    skill: ({ skill }) => tool('skill', { skill }, `# ${skill}`),
    todos: ({ todos }) =>
      tool(
        'todo_write',
        { todos: todos.map(({ text, done }) => ({ content: text, status: done ? 'completed' : 'pending' })) },
        'Saved',
      ),
    edit({ edit: file_path, before, after, fails }) {
      if (before === '' && !fails) return tool('write_file', { file_path, content: after }, `Created ${file_path}`);
      const args = { file_path, old_string: before, new_string: after };
      return fails ? tool('edit', args, '0 occurrences found', { status: 'error' }) : tool('edit', args, 'Updated');
    },
    compaction({ compaction }) {
      const text = `${compaction}\n\nResume the prior task using the summary above. Continue.`;
      const info = { originalTokenCount: context.reset(), newTokenCount: context.tokens() };
      return [system('chat_compression', { info, compressedHistory: [{ role: 'user', parts: [{ text }] }] })];
    },
    // Only a call that is cut short leaves a trace of an interrupt.
    stop: ({ stop }) =>
      stop === 'interrupt'
        ? tool('glob', { pattern: '*' }, '[Operation Cancelled] Reason: User cancelled', { status: 'cancelled' })
        : [1, 2].map(() => telemetry('api_error', { error_message: '429 Quota exceeded', status_code: 429 })),
  };

  function render(beat) {
    clock += 1000;
    return beats[Object.keys(beat).find((key) => key in beats)](beat);
  }
  return { opening: title ? [system('custom_title', { customTitle: title })] : [], render };
}

export const buildQwen: Builder = (home, script) => {
  const file = sessionFile({ home, env: {} }, script.cwd, script.id);
  const append = logWriter(file, renderer(script));
  append(script.beats);
  return { id: script.id, file, append };
};
