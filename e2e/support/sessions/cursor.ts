import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { logWriter } from './log.ts';
import type { Builder } from './script.ts';

const text = (words) => ({ type: 'text', text: words });
const said = (role, ...content) => ({ role, message: { content } });
const tool = (name, input) => [said('assistant', text('[REDACTED]'), { type: 'tool_use', name, input })];
const failed = (error) => [{ type: 'turn_ended', status: 'error', error }];

function renderer({ startedAt }) {
  const format = (options) => new Date(startedAt).toLocaleString('en-US', { timeZone: 'UTC', ...options });
  const time = `${format({ weekday: 'long' })}, ${format({ dateStyle: 'medium', timeStyle: 'short' })} (UTC)`;
  let prompt;
  function user(words) {
    prompt = said('user', text(`<timestamp>${time}</timestamp>\n<user_query>\n${words}\n</user_query>`));
    return [prompt];
  }
  const beats = {
    user: (beat) => user(beat.user),
    queued: ({ queued }) => user(queued),
    assistant: (beat) => [said('assistant', text(`${beat.assistant}\n\n[REDACTED]`))],
    run: ({ run: command }) => tool('Shell', { command }),
    read: ({ read: path }) => tool('Read', { path }),
    skill: ({ skill }) => tool('Read', { path: `.cursor/skills/${skill}/SKILL.md` }),
    edit: ({ edit: path, before, after }) =>
      before
        ? tool('StrReplace', { path, old_string: before, new_string: after })
        : tool('Write', { path, contents: after }),
    todos: ({ todos }) =>
      tool('TodoWrite', {
        merge: false,
        todos: todos.map(({ text, done }, id) => ({
          id: `${id}`,
          content: text,
          status: done ? 'completed' : 'pending',
        })),
      }),
    compaction: () => [said('user', text('<dynamic_tools>\nMore tools.\n</dynamic_tools>')), prompt],
    stop: ({ stop }) => failed(stop === 'interrupt' ? 'User aborted request' : 'Usage limit reached'),
  };
  return { opening: [], render: (beat) => beats[Object.keys(beat).find((key) => key in beats)](beat) };
}

export const buildCursor: Builder = (home, script) => {
  const { id, cwd } = script;
  const project = join(home, '.cursor/projects', cwd.slice(1).replace(/[^a-zA-Z0-9]+/g, '-'));
  const file = join(project, 'agent-transcripts', id, `${id}.jsonl`);
  const append = logWriter(file, renderer(script));
  writeFileSync(join(project, '.workspace-trusted'), JSON.stringify({ workspacePath: cwd }));
  append(script.beats);
  return { id, file, append };
};
