import { join } from 'node:path';
import { projectFolder, sessionFileName } from '../../../packages/agents/src/pi/folders.ts';
import { hexSequence, logWriter, tokenCounter } from './log.ts';
import type { Builder } from './script.ts';

const MODEL = { api: 'anthropic-messages', provider: 'anthropic', model: 'claude-sonnet-5' };
const PROMPT = 'You are a coding assistant. Read files, run commands and edit code to help the user. '.repeat(70);
const RATE_LIMIT = '429 {"type":"error","error":{"type":"rate_limit_error","message":"Your usage limit is reached."}}';

const text = (words) => [{ type: 'text', text: words }];
const signed = (sign, lines) => lines.split('\n').map((line, index) => `${sign}${index + 1} ${line}`);

/** Renders beats as entries of version 1.10.0. */
function renderer({ id: sessionId, cwd, title, startedAt }) {
  const hex = hexSequence(sessionId);
  const context = tokenCounter();
  const system = { role: 'system', content: '', sections: { preamble: PROMPT, cwd: `<cwd>\n${cwd}\n</cwd>` } };
  let [clock, parentId] = [startedAt - 1000, null];
  let timestamp = new Date(startedAt).toISOString();

  function entry(type, fields) {
    const row = { type, id: hex(8), parentId, timestamp, ...fields };
    parentId = row.id;
    return row;
  }

  // As in real files, a message is made a little before it is saved.
  const message = (fields) => entry('message', { message: { ...fields, timestamp: clock - parseInt(hex(2), 16) } });

  function assistant(content, stopReason, errorMessage) {
    const tokens = errorMessage ? [0, 0, 0, 0] : [4, 120, context.tokens() - 400, 396];
    const [input, output, cacheRead, cacheWrite] = tokens;
    const cost = { input: 0.000012, output: 0.0018, cacheRead: 0.0042, cacheWrite: 0.001485, total: 0.007497 };
    const usage = { input, output, cacheRead, cacheWrite, totalTokens: tokens.reduce((a, b) => a + b), cost };
    const ending = { stopReason, errorMessage, responseId: `msg_${hex(24)}`, durationMs: 900, thinkingLevel: 'medium' };
    return message({ role: 'assistant', content, ...MODEL, usage, ...ending });
  }

  function tool(name, input, output, { isError = false, details } = {}) {
    const id = `toolu_${hex(24)}`;
    const call = assistant([{ type: 'toolCall', id, name, arguments: input }], 'toolUse');
    context.add(output);
    const result = { role: 'toolResult', toolCallId: id, toolName: name, content: text(output), details, isError };
    return [call, message({ ...result, durationMs: 30 })];
  }

  const user = (words) => [message({ role: 'user', content: text(context.add(words)) })];
  const said = (words) => [assistant(text(context.add(words)), 'stop')];

  const beats = {
    user: (beat) => user(beat.user),
    queued: ({ queued }) => user(queued),
    assistant: (beat) => said(beat.assistant),
    todos: ({ todos }) => said(todos.map((todo) => `- [${todo.done ? 'x' : ' '}] ${todo.text}`).join('\n')),
    run: ({ run: command, output, exitCode }) =>
      exitCode
        ? tool('bash', { command }, `${output}\n\nCommand exited with code ${exitCode}`, { isError: true })
        : tool('bash', { command }, output || '(no output)'),
    read: ({ read: path, content }) => tool('read', { path }, content),
    skill: ({ skill }) => tool('read', { path: `.agents/skills/${skill}/SKILL.md` }, `---\nname: ${skill}\n---\n`),
    edit({ edit: path, before, after, fails }) {
      if (before === '' && !fails) return tool('write', { path, content: after }, `Successfully wrote to ${path}`);
      const input = { path, edits: [{ oldText: before, newText: after }] };
      if (fails)
        return tool('edit', input, `Could not find the exact text in ${path}.`, { isError: true, details: {} });
      const diff = [...signed('-', before), ...signed('+', after)].join('\n');
      const details = { diff, patch: `--- ${path}\n+++ ${path}\n${diff}\n`, firstChangedLine: 1 };
      return tool('edit', input, `Successfully replaced 1 block(s) in ${path}.`, { details });
    },
    compaction({ compaction: summary }) {
      const details = { readFiles: [], modifiedFiles: [] };
      const row = entry('compaction', { summary, tokensBefore: context.reset(), details, systemMessage: system });
      // Naming itself, it keeps nothing.
      return [{ ...row, firstKeptEntryId: row.id }];
    },
    stop: ({ stop }) => [
      stop === 'interrupt' ? assistant([], 'aborted', 'Operation aborted') : assistant([], 'error', RATE_LIMIT),
    ],
  };

  const opening = [
    { type: 'session', version: 3, id: sessionId, timestamp, cwd },
    ...(title ? [entry('session_info', { name: title })] : []),
    entry('model_change', { provider: MODEL.provider, modelId: MODEL.model }),
    entry('thinking_level_change', { thinkingLevel: 'medium' }),
    message(system),
  ];

  function render(beat) {
    clock += 1000;
    timestamp = new Date(clock).toISOString();
    return beats[Object.keys(beat).find((key) => key in beats)](beat);
  }
  return { opening, render };
}

export const buildPi: Builder = (home, script) => {
  const { id, cwd, startedAt } = script;
  const file = join(projectFolder({ home, env: {} }, cwd), sessionFileName(id, new Date(startedAt)));
  const append = logWriter(file, renderer(script));
  append(script.beats);
  return { id, file, append };
};
