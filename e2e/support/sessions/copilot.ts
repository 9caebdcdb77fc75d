import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hexSequence, logWriter, tokenCounter } from './log.ts';
import type { Builder } from './script.ts';

const MODEL = 'claude-sonnet-5';

/** Renders beats as events of version 1.0.102. */
function renderer({ id: sessionId, cwd, branch, startedAt }) {
  const hex = hexSequence(sessionId);
  const context = tokenCounter();
  let [clock, parentId] = [startedAt - 1000, null];

  function event(type, data) {
    const row = { type, data, id: hex(32), timestamp: new Date(Math.max(clock, startedAt)).toISOString(), parentId };
    parentId = row.id;
    return row;
  }

  function assistant(content, toolRequests = []) {
    const usage = { inputTokens: context.tokens(), maxPromptTokens: 200_000, interactionType: 'conversation-agent' };
    return [
      event('assistant.turn_start', {}),
      event('session.usage_record', { usage }),
      event('assistant.message', { model: MODEL, content: context.add(content), toolRequests }),
    ];
  }

  function tool(name, input, output, ending = {}) {
    const toolCallId = `call_${hex(24)}`;
    const result = { success: true, result: { content: context.add(output) } };
    return [
      ...assistant('', [{ toolCallId, name, arguments: input }]),
      event('tool.execution_start', { toolCallId, toolName: name, arguments: input }),
      event('tool.execution_complete', { toolCallId, ...(ending.error ? { success: false } : result), ...ending }),
    ];
  }

  const user = (content) => [event('user.message', { content, transformedContent: context.add(`<x/>\n\n${content}`) })];

  const beats = {
    user: (beat) => user(beat.user),
    queued: ({ queued }) => user(queued),
    assistant: (beat) => assistant(beat.assistant),
    run: ({ run: command, output, exitCode = 0 }) =>
      tool('bash', { command }, `${output}\n<shellId: 0 completed with exit code ${exitCode}>`, {
        shellExecution: { exitCode },
      }),
    read: ({ read: path, content }) => tool('view', { path }, content),
    skill: ({ skill }) => tool('skill', { skill }, `Skill "${skill}" loaded successfully.`),
    todos: ({ todos }) =>
      tool(
        'update_todo',
        { todos: todos.map(({ text, done }) => `- [${done ? 'x' : ' '}] ${text}`).join('\n') },
        'Updated',
      ),
    edit({ edit: path, before, after, fails }) {
      if (before === '' && !fails) return tool('create', { path, file_text: after }, `Created file ${path}`);
      const ending = fails ? { error: { message: 'No match found', code: 'failure' } } : {};
      return tool('edit', { path, old_str: before, new_str: after }, `File ${path} updated with changes.`, ending);
    },
    compaction: ({ compaction: summaryContent }) => [
      event('session.compaction_complete', { success: true, summaryContent, preCompactionTokens: context.reset() }),
    ],
    stop: ({ stop }) => [
      stop === 'interrupt'
        ? event('abort', { reason: 'user_initiated' })
        : event('session.error', { errorType: 'quota', message: 'You have no AI credits left', statusCode: 402 }),
    ],
  };

  function render(beat) {
    clock += 1000;
    return beats[Object.keys(beat).find((key) => key in beats)](beat);
  }
  return { opening: [event('session.start', { sessionId, selectedModel: MODEL, context: { cwd, branch } })], render };
}

export const buildCopilot: Builder = (home, script) => {
  const { id, title } = script;
  const folder = join(home, '.copilot/session-state', id);
  const file = join(folder, 'events.jsonl');
  const append = logWriter(file, renderer(script));
  const name = JSON.stringify(title ?? 'The first prompt');
  writeFileSync(join(folder, 'workspace.yaml'), `id: ${id}\nname: ${name}\nuser_named: ${!!title}\n`);
  append(script.beats);
  return { id, file, append };
};
