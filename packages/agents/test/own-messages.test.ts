import { join } from 'node:path';
import { hostFor, readSessionById } from '@support/read-session.ts';
import { scratchFolder } from '@support/scratch.ts';
import { expect, test } from 'vitest';
import { createAgents, START_PROMPT } from '../src/index.ts';
import { jsonLines } from '../src/shared/files.ts';
import { assistant, call, sessionText, user, writeFile } from './claude/rows.ts';

function flagsIn(name, file, text) {
  const home = scratchFolder();
  writeFile(join(home, file), text);
  const { reader } = createAgents(hostFor(home)).find((agent) => agent.name === name);
  return readSessionById(reader, 's').history.map(({ baton }) => baton);
}

test('Baton’s commands and the calls that carry them out are flagged, and talk about them is not', () => {
  const rows = [
    user('<command-message>handoff</command-message><command-name>/handoff</command-name>'),
    call('a', 'mcp__baton__session_handoff', { words: '' }),
    user('$complete'),
    call('b', 'Skill', { skill: 'complete' }),
    call('c', 'Bash', { command: '/usr/bin/baton complete' }),
    user('/handoffs is a route. Why does /handoff fail?'),
    assistant('/handoff needs a goal.'),
    call('d', 'mcp__baton__session_search', { query: 'handoff' }),
    call('e', 'Bash', { command: 'grep "baton handoff" README.md' }),
  ];
  expect(flagsIn('claude', '.claude/projects/-work/s.jsonl', sessionText(rows))).toEqual([
    ...Array(5).fill('command'),
    ...Array(4).fill(undefined),
  ]);
});

test('the prompt with which Baton sets an agent to work is not the user’s', () => {
  expect(flagsIn('claude', '.claude/projects/-work/s.jsonl', sessionText([user(START_PROMPT)]))).toEqual(['injected']);
});

test('what Baton’s extension adds to a pi session is flagged, and what another adds is not', () => {
  const rows = [
    { type: 'session', version: 3, id: 's', cwd: '/work' },
    { type: 'custom_message', id: 'a', parentId: null, customType: 'baton-report', content: 'Done.' },
    { type: 'custom_message', id: 'b', parentId: 'a', customType: 'linter', content: 'Clean.' },
  ];
  expect(flagsIn('pi', '.pi/agent/sessions/--work--/2026_s.jsonl', jsonLines(rows))).toEqual(['injected', undefined]);
});
