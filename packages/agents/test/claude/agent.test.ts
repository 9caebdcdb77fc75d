import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { hostFor, locateSources } from '@support/read-session.ts';
import { scratchFolder } from '@support/scratch.ts';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { projectFolderName } from '../../src/claude/folders.ts';
import { createClaude } from '../../src/claude/index.ts';
import { writeFile } from './rows.ts';

describe('folders', () => {
  test('sessions and subagents are found under a moved root and in extra folders, and nothing else is', () => {
    const home = scratchFolder();
    const wanted = ['a.jsonl', 'agent-1.jsonl', 'a/subagents/agent-2.jsonl'];
    const others = ['memory/notes.jsonl', 'a/tool-results/out.jsonl', 'a/subagents/agent-2.meta.json'];
    const root = join(home, 'moved/projects');
    for (const name of [...wanted, ...others]) writeFile(join(root, '-p', name), '');
    writeFile(join(home, 'laptop/.claude/projects/-p/b.jsonl'), '');
    const { reader } = createClaude(hostFor(home, { CLAUDE_CONFIG_DIR: join(home, 'moved') }));

    const found = locateSources(reader, [join(home, 'laptop')]);
    expect(found.map(({ id }) => id).sort()).toEqual(['a', 'agent-1', 'agent-2', 'b']);
    const folders = ['', 'a', 'a/subagents'];
    const watched = [...folders, 'memory', 'a/tool-results', ...wanted, ...others].filter((name) =>
      reader.watches(root, join(root, '-p', name)),
    );
    expect(watched).toEqual([...folders, ...wanted]);
    expect([...reader.locate(root, join(root, '-p/a.jsonl'))]).toMatchObject([{ source: { id: 'a' } }]);
  });

  test('a long folder name is cut and hashed', () => {
    expect(projectFolderName(`/${'a'.repeat(300)}`)).toMatch(/^-a{199}-[0-9a-z]+$/);
  });

  test('a session is written under the real path of its folder, as well-formed text', async () => {
    const home = scratchFolder();
    mkdirSync(join(home, 'my_app.v2 🌊'));
    symlinkSync(join(home, 'my_app.v2 🌊'), join(home, 'link'));
    const turns = [
      { role: 'user', text: 'cut \ud83c' },
      { role: 'assistant', text: 'ok' },
    ];
    const { file } = await createClaude(hostFor(home)).write({ title: 'T', cwd: join(home, 'link'), turns });
    expect(basename(dirname(file))).toMatch(/-my-app-v2---$/);
    expect(readFileSync(file, 'utf8')).toContain('cut \ufffd');
  });
});

describe('command', () => {
  const { command } = createClaude(hostFor('/home/dev'));
  const request = { cwd: '/work', runFolder: '/run', extraArgs: [] };
  const install = { help: '--session-id --name --model --effort' };

  test('the prompt is piped', () => {
    const opening = { kind: 'new', title: '-T', prompt: '-a "b" $(c)' };
    const { args, input, sessionId } = command(
      { ...request, opening, effort: 'high', extraArgs: ['--verbose'] },
      install,
    );
    expect([args, input]).toEqual([['--session-id', sessionId, '--effort', 'high', '--verbose'], opening.prompt]);
  });

  test('a fork gets a new id, and a resume keeps its own', () => {
    const session = { id: 'old', file: '/old.jsonl' };
    const fork = command({ ...request, opening: { kind: 'fork', session } }, install);
    expect(fork.args).toEqual(['--resume', 'old', '--fork-session', '--session-id', fork.sessionId]);
    const resume = command({ ...request, opening: { kind: 'resume', session } }, install);
    expect(resume).toMatchObject({ args: ['--resume', 'old'], sessionId: 'old' });
  });

  test('a flag that the installed version lacks is left out, with a warning', () => {
    const opening = { kind: 'new', title: 'T', prompt: 'go' };
    const { args, warnings } = command({ ...request, opening, effort: 'high' }, { help: '--model' });
    expect(args).toEqual([]);
    expect(warnings).toEqual([expect.stringContaining('--effort')]);
  });
});

test('only running processes have open sessions, and a caller’s record beats its stale variable', () => {
  const home = scratchFolder();
  const record = (pid, sessionId) =>
    writeFile(join(home, `.claude/sessions/${pid}.json`), JSON.stringify({ pid, sessionId }));
  record(process.pid, 'open');
  record(2 ** 30, 'killed');
  const agent = createClaude(hostFor(home));
  expect(agent.openSessions()).toEqual([{ id: 'open', pid: process.pid }]);

  const env = { CLAUDECODE: '1', CLAUDE_CODE_SESSION_ID: 'first' };
  expect(agent.caller(env)).toEqual({ id: 'first' });
  expect(agent.caller({ ...env, CLAUDE_PID: String(process.pid) })).toEqual({ id: 'open' });
  expect(agent.caller({})).toBeUndefined();
});

test('setup from another install replaces the first, and undo leaves nothing', () => {
  const { setup } = createClaude(hostFor('/home/dev'));
  const [before, after] = [setup(['/old/node', '/old/baton.js']), setup(['/new/node', '/it’s here/baton.js'])];
  for (const [index, edit] of after.entries()) {
    const text = edit.add(before[index].add(undefined));
    expect(text).toBe(edit.add(undefined));
    expect(edit.remove(text)).toBeUndefined();
  }
});

test.each([
  ['darwin', /-caf-$/],
  ['linux', /-cafe-$/],
])('on %s, a folder with a decomposed name gets the project folder that Claude Code gives it', async (value, name) => {
  const home = scratchFolder();
  const cwd = join(home, 'café'.normalize('NFD'));
  mkdirSync(cwd);
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue(value);
  onTestFinished(() => platform.mockRestore());
  const { file } = await createClaude(hostFor(home)).write({ title: 'T', cwd, turns: [] });
  expect(dirname(file)).toMatch(name);
});
