import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'smol-toml';
import { describe, expect, test } from 'vitest';
import { codexHome, texts } from './rows.ts';

const OLD = { path: 'codex', version: '0.125.0', help: '-c, --config' };
const CURRENT = { ...OLD, help: '-c, --config -C, --cd <DIR> --no-daemon' };
const BATON = ['/opt/my "node"', 'C:\\baton é.js'];
const TURNS = [
  { role: 'user', text: 'Cut in half: \ud83c' },
  { role: 'assistant', text: 'Fine' },
];

describe('write', () => {
  test('uses Codex’s file name and the active provider, and repairs broken text', async () => {
    const { home, agent, read } = codexHome();
    mkdirSync(join(home, '.codex'));
    writeFileSync(join(home, '.codex/config.toml'), 'model_provider = "azure"\n');
    writeFileSync(join(home, '.codex/session_index.jsonl'), '{"id":"half-writ');
    const { id, file } = await agent.write({ title: 'Tides', cwd: home, turns: TURNS }, CURRENT);
    expect(basename(file)).toMatch(new RegExp(`^rollout-\\d{4}-\\d\\d-\\d\\dT\\d\\d-\\d\\d-\\d\\d-${id}\\.jsonl$`));
    expect(readFileSync(file, 'utf8')).toContain('"model_provider":"azure"');
    expect([read(id).meta.title, texts(read(id).live)]).toEqual(['Tides', ['Cut in half: \ufffd', 'Fine']]);
  });

  test('leaves nothing behind when it fails', async () => {
    const { home, agent } = codexHome();
    await expect(agent.write({ title: 'Tides', cwd: join(home, 'gone'), turns: TURNS }, CURRENT)).rejects.toThrow();
    expect(readdirSync(home)).toEqual([]);
  });
});

test('the command has only flags that the version knows, and the prompt as one last argument', () => {
  const { agent } = codexHome();
  const opening = { kind: 'resume', session: { id: 't1', file: 'f' }, prompt: '- say "hi"' };
  const request = { opening, cwd: '/work', runFolder: '/run', extraArgs: ['--search'] };
  expect(agent.command(request, OLD)).toEqual({
    args: ['resume', 't1', '--search', '--', '- say "hi"'],
    sessionId: 't1',
  });
  expect(agent.command(request, CURRENT).args.slice(0, 5)).toEqual(['resume', 't1', '--no-daemon', '--cd', '/work']);
});

test('a lock file that nobody holds is not an open session on Linux', () => {
  const { home, agent } = codexHome();
  const id = '0199c0de-0000-7000-8000-000000000001';
  mkdirSync(join(home, '.codex/thread-writer-locks'), { recursive: true });
  writeFileSync(join(home, `.codex/thread-writer-locks/${id}.lock`), '');
  expect(agent.openSessions()).toEqual(process.platform === 'linux' ? [] : [{ id }]);
});

describe('setup of config.toml', () => {
  const edit = (baton = BATON) => codexHome().agent.setup(baton)[0];

  test.each([
    undefined,
    'model = "o3" # mine',
    '# Notes\n[mcp_servers.other]\ncommand = "x"\n\n',
    '\ufeffmodel = "o3"\r\n\r\n[tui]\r\nanimations = false\r\n',
  ])('%j: twice equals once, and undoing restores it', (original) => {
    const added = edit().add(original);
    expect(parse(added.replace('\ufeff', '')).mcp_servers.baton).toMatchObject({
      command: BATON[0],
      args: [BATON[1], 'mcp'],
    });
    expect(edit().add(added)).toBe(added);
    expect(edit().add(edit(['/elsewhere']).add(original))).toBe(added);
    expect(edit().remove(added)).toBe(original);
  });

  test('keeps what the user added after it', () => {
    const mine = '# My theme\n[tui]\ntheme = "dark"\n';
    expect(edit().remove(edit().add('model = "o3"') + mine)).toBe(`model = "o3"\n${mine}`);
  });

  test('does not let a key that the user put in Baton’s table fall into another', () => {
    expect(() => edit().remove(`${edit().add('[tui]\n')}\nenabled = false\n`)).toThrow('remove it by hand');
  });

  test.each([
    ['model = ', 'not valid TOML'],
    ['[mcp_servers.baton]\ncommand = "mine"\n', 'already has an MCP server named baton'],
  ])('refuses %j', (text, reason) => {
    expect(() => edit().add(text)).toThrow(reason);
  });
});
