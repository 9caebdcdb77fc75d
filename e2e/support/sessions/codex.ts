import { appendFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { hexSequence, logWriter, tokenCounter } from './log.ts';
import type { Builder } from './script.ts';

const MODEL = 'gpt-6.3-astra';
const WINDOW_TOKENS = 258_400;
/** About 20,000 tokens of the user's latest messages survive a compaction. */
const KEPT_CHARS = 80_000;
/** As long as the vendor's, which every rollout starts with. */
const INSTRUCTIONS = 'You are a coding agent. Share the workspace with the user and see their task through. '.repeat(
  230,
);
const SUMMARY_PREFACE = 'Another language model started to solve this problem and produced a summary.';
const USAGE_LIMIT = {
  message: "You've hit your usage limit. Try again later.",
  codex_error_info: 'usage_limit_exceeded',
};

const inputText = (text) => ({ type: 'input_text', text });
const signed = (sign, text) => text.replace(/^/gm, sign);

function turnSettings(cwd) {
  const entry = (path, access) => ({ path: { type: 'path', path }, access, missing_path_behavior: 'skip' });
  const guarded = ['.git', '.agents', '.codex', '.aws'].map((name) => entry(join(cwd, name), 'read'));
  const entries = [entry('/', 'read'), entry(cwd, 'write'), entry('/tmp', 'write'), ...guarded];
  const permission_profile = { type: 'managed', file_system: { type: 'restricted', entries }, network: 'restricted' };
  return { cwd, model: MODEL, effort: 'medium', approval_policy: 'on-request', permission_profile };
}

/** The rows of version 0.177.3 in the paginated dialect. */
function rowMaker({ id: thread_id, cwd, startedAt }) {
  const hex = hexSequence(thread_id);
  const context = tokenCounter();
  const settings = turnSettings(cwd);
  let [ordinal, clock, timestamp, turn_id] = [0, startedAt - 1000, new Date(startedAt).toISOString()];

  const uuid = () => hex(32).replace(/(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-4$3-8$4-');
  const row = (type, payload, metadata) => ({ timestamp, ordinal: ordinal++, type, payload, metadata });
  const event = (type, fields) => row('event_msg', { type, turn_id, ...fields });
  const item = (payload) => row('response_item', payload, { history_sequence: ordinal, client_authored: false });

  const payloadOf = (type, fields, kind) => ({
    type,
    id: `${type === 'message' ? 'msg' : 'item'}_${uuid()}`,
    ...fields,
    internal_chat_message_metadata_passthrough: { turn_id, content_item_kinds: kind && [kind] },
  });

  function usage() {
    const input_tokens = context.tokens() - 120;
    const counts = { input_tokens, cached_input_tokens: input_tokens - 400, output_tokens: 120 };
    const last = { ...counts, reasoning_output_tokens: 40, total_tokens: context.tokens() };
    const info = { total_token_usage: last, last_token_usage: last, model_context_window: WINDOW_TOKENS };
    const primary = { used_percent: 12, window_minutes: 300, resets_at: Math.floor(clock / 1000) + 9000 };
    const record = { thread_id, turn_id, response_id: `resp_${hex(24)}`, model: MODEL, usage: last };
    return [
      row('token_usage_record', { ...record, turn_token_usage: last, thread_token_usage: last }),
      row('event_msg', { type: 'token_count', info, rate_limits: { limit_id: 'codex', primary, secondary: null } }),
    ];
  }

  return {
    hex,
    context,
    row,
    item,
    payloadOf,
    usage,
    tick() {
      clock += 1000;
      timestamp = new Date(clock).toISOString();
    },
    message: (role, text, kind) => payloadOf('message', { role, content: [inputText(text)] }, kind),
    completed: (type, fields) =>
      event('item_completed', {
        thread_id,
        item: { type, id: `exec-${uuid()}`, ...fields },
        started_at_ms: clock,
        completed_at_ms: clock,
      }),
    startTurn() {
      if (turn_id) return [];
      turn_id = uuid();
      return [
        event('task_started', { model_context_window: WINDOW_TOKENS, collaboration_mode_kind: 'default' }),
        row('turn_context', {
          turn_id,
          ...settings,
          file_system_sandbox_policy: settings.permission_profile.file_system,
        }),
        event('thread_settings_applied', { thread_id, thread_settings: settings }),
      ];
    },
    endTurn(type, fields) {
      const ending = event(type, { ...fields, duration_ms: 1000 });
      turn_id = undefined;
      return ending;
    },
  };
}

/** Renders beats as a model in code mode would play them. */
function renderer(script) {
  const { id, cwd, branch = 'main', startedAt } = script;
  const { hex, context, row, item, payloadOf, usage, tick, message, completed, startTurn, endTurn } = rowMaker(script);
  const environment = `<environment_context>\n  <cwd>${cwd}</cwd>\n  <shell>bash</shell>\n</environment_context>`;
  const injected = [
    message('developer', INSTRUCTIONS, 'model.base_instructions'),
    message('user', environment, 'environments.environment_context'),
  ];
  const requests = [];
  let requestChars = 0;

  function exec(tool, input, report, printed, verdict = 'completed') {
    const call_id = `call_${hex(24)}`;
    const source = `text(await tools.${tool}(${JSON.stringify(input)}));`;
    const output = [inputText(`Script ${verdict}\nWall time 0.2 seconds\nOutput:\n`), inputText(context.add(printed))];
    return [
      item(payloadOf('reasoning', { summary: [], content: null, encrypted_content: hex(64).repeat(14) })),
      item(payloadOf('custom_tool_call', { status: 'completed', call_id, name: 'exec', input: source })),
      ...(report ? [completed(...report)] : []),
      item(payloadOf('custom_tool_call_output', { call_id, output })),
      ...usage(),
    ];
  }

  function command(cmd, output, exit_code, parsed) {
    const report = {
      command: ['/bin/bash', '-lc', cmd],
      cwd: pathToFileURL(cwd).href,
      parsed_cmd: [{ cmd, ...parsed }],
      source: 'unified_exec_startup',
      status: exit_code ? 'failed' : 'completed',
      aggregated_output: output,
      exit_code,
      duration: { secs: 0, nanos: 23_707_091 },
    };
    const printed = JSON.stringify({ chunk_id: hex(6), wall_time_seconds: 0.02, exit_code, output });
    return exec('exec_command', { cmd }, ['CommandExecution', report], printed);
  }

  const read = (path, content) => command(`cat ${path}`, content, 0, { type: 'read', name: basename(path), path });

  function user(text) {
    const request = message('user', context.add(text), 'user.text');
    requests.push(request);
    for (requestChars += text.length; requestChars > KEPT_CHARS; )
      requestChars -= requests.shift().content[0].text.length;
    return [item(request), completed('UserMessage', { content: [{ type: 'text', text, text_elements: [] }] })];
  }

  const beats = {
    user: (beat) => user(beat.user),
    queued: ({ queued }) => user(queued),
    assistant({ assistant: text }) {
      const reply = { role: 'assistant', content: [{ type: 'output_text', text: context.add(text) }] };
      return [
        completed('AgentMessage', { content: [{ type: 'Text', text }], phase: 'final_answer' }),
        item(payloadOf('message', { ...reply, phase: 'final_answer' }, 'unknown')),
        ...usage(),
        endTurn('task_complete', { last_agent_message: text }),
      ];
    },
    run: ({ run, output, exitCode = 0 }) => command(run, output, exitCode, { type: 'unknown' }),
    read: (beat) => read(beat.read, beat.content),
    skill: ({ skill }) => read(`.agents/skills/${skill}/SKILL.md`, `---\nname: ${skill}\n---\n`),
    edit({ edit: path, before, after, fails }) {
      const diff = `${signed('-', before)}\n${signed('+', after)}`;
      const section = before ? `Update File: ${path}\n@@\n${diff}` : `Add File: ${path}\n${signed('+', after)}`;
      const patch = `*** Begin Patch\n*** ${section}\n*** End Patch\n`;
      const error = `Script error:\napply_patch verification failed: Failed to find expected lines in ${path}`;
      if (fails) return exec('apply_patch', patch, undefined, error, 'failed');
      const change = before
        ? { type: 'update', unified_diff: `@@ -1 +1 @@\n${diff}\n` }
        : { type: 'add', content: after };
      const stdout = `Success. Updated the following files:\n${before ? 'M' : 'A'} ${path}\n`;
      const report = { changes: { [resolve(cwd, path)]: change }, status: 'completed', stdout, stderr: '' };
      return exec('apply_patch', patch, ['FileChange', report], '{}');
    },
    todos({ todos }) {
      const plan = todos.map(({ text, done }) => ({ step: text, status: done ? 'completed' : 'pending' }));
      return exec('update_plan', { plan }, undefined, '{}');
    },
    compaction({ compaction }) {
      const summary = `${SUMMARY_PREFACE}\n${compaction}`;
      const replacement_history = [...injected, ...requests, message('user', summary, 'compaction.summary')];
      context.reset();
      return [row('compacted', { message: summary, replacement_history }), ...usage(), completed('ContextCompaction')];
    },
    stop: ({ stop }) => [
      stop === 'interrupt'
        ? endTurn('turn_aborted', { reason: 'interrupted' })
        : endTurn('task_complete', { last_agent_message: null, error: USAGE_LIMIT }),
    ],
  };

  const header = {
    session_id: id,
    id,
    timestamp: new Date(startedAt).toISOString(),
    cwd,
    originator: 'codex-tui',
    cli_version: '0.177.3',
    source: 'cli',
    thread_source: 'user',
    model_provider: 'openai',
    base_instructions: { text: INSTRUCTIONS },
    history_mode: 'paginated',
    git: { commit_hash: hex(40), branch },
  };

  function render(beat) {
    tick();
    return [...startTurn(), ...beats[Object.keys(beat).find((key) => key in beats)](beat)];
  }
  return { opening: [row('session_meta', header), ...injected.map(item)], render };
}

export const buildCodex: Builder = (home, script) => {
  const { id, title, startedAt } = script;
  const started = new Date(startedAt).toISOString();
  const name = `rollout-${started.slice(0, 19).replaceAll(':', '-')}-${id}.jsonl`;
  const file = join(home, '.codex/sessions', ...started.slice(0, 10).split('-'), name);
  const append = logWriter(file, renderer(script));
  append(script.beats);
  const titleRow = JSON.stringify({ id, thread_name: title, updated_at: started });
  if (title) appendFileSync(join(home, '.codex/session_index.jsonl'), `${titleRow}\n`);
  return { id, file, append };
};
