import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { addRecordingAgent } from '@support/add-session.ts';
import { lacksAgents, lacksProgram } from '@support/needs.ts';
import { scratchWorld } from '@support/scratch.ts';
import { BATON, hashFiles } from '@support/world.ts';
import { describe, expect, it } from 'vitest';

const everything = ({ home }) => ({ files: hashFiles(home), paths: fs.readdirSync(home, { recursive: true }).sort() });

it('setup ends with how each agent stands, and what to do next', async () => {
  const world = await scratchWorld();
  for (const agent of ['claude', 'codex']) addRecordingAgent(world, agent);
  fs.writeFileSync(join(world.home, '.claude.json'), '{"projects": ');
  const { stdout } = await world.baton(['setup', '--yes']);
  expect(stdout).toMatch(
    /\nClaude Code +not complete: 1 file left alone\nCodex +set up in \d+ files.* type \$handoff\n\nDone. Restart.*\n$/,
  );
});

describe.skipIf(lacksAgents() || lacksProgram('tmux'))('baton setup', () => {
  it('shows the change first, can run twice, and is undone byte for byte', async () => {
    const world = await scratchWorld({ agents: true });
    fs.writeFileSync(join(world.home, '.tmux.conf'), 'set -g mouse on');
    fs.writeFileSync(join(world.home, '.codex/hooks.json'), '{ "hooks": {} }');
    const before = everything(world);

    const preview = await world.baton(['setup', '--hotkeys']);
    expect(preview.stdout).toMatch(/change .*config\.toml.*\n(?: {2}\+.*\n)* {2}\+\[mcp_servers\.baton\]/);
    expect(everything(world)).toEqual(before);

    const { changes } = await world.json(['setup', '--hotkeys', '--yes']);
    const files = changes.map(({ file }) => file).join('\n');
    for (const place of ['.claude', '.codex', '.pi', '.gemini', 'opencode', '.tmux.conf'])
      expect(files).toContain(place);
    const after = everything(world);
    expect((await world.json(['setup', '--hotkeys', '--yes'])).changes).toEqual([]);
    expect(everything(world)).toEqual(after);

    await world.json(['setup', '--undo', '--yes']);
    expect(everything(world)).toEqual(before);
  });

  it('takes only its own part out of a file that has changed since, and keeps links and modes', async () => {
    const world = await scratchWorld({ agents: true });
    const [link, file] = [join(world.home, '.gemini/settings.json'), join(world.home, 'dotfile.json')];
    fs.renameSync(link, file);
    fs.symlinkSync(file, link);
    fs.chmodSync(file, 0o640);
    const original = JSON.parse(fs.readFileSync(file, 'utf8'));

    await world.json(['setup', '--yes']);
    const edited = JSON.parse(fs.readFileSync(file, 'utf8'));
    edited.mcpServers.other = { command: 'other' };
    fs.writeFileSync(file, JSON.stringify(edited, null, 2));
    await world.json(['setup', '--undo', '--yes']);

    expect(JSON.parse(fs.readFileSync(file, 'utf8'))).toEqual({
      ...original,
      mcpServers: { other: { command: 'other' } },
    });
    expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
    expect(fs.statSync(file).mode & 0o777).toBe(0o640);
  });

  it('leaves alone what it cannot parse, says so, and sets up the rest', async () => {
    const world = await scratchWorld({ agents: true });
    const broken = { '.claude.json': '{"projects": ', '.codex/config.toml': 'model = [' };
    for (const [path, text] of Object.entries(broken)) fs.writeFileSync(join(world.home, path), text);
    const { stderr } = await world.baton(['setup', '--yes']);
    for (const [path, text] of Object.entries(broken)) {
      expect(stderr).toContain(`${path} was left alone: it is not valid`);
      expect(fs.readFileSync(join(world.home, path), 'utf8')).toBe(text);
    }
    expect(fs.readFileSync(join(world.home, '.gemini/settings.json'), 'utf8')).toContain('baton');
  });
});

describe.skipIf(lacksAgents())('after Node is upgraded', () => {
  const serverIn = (file) => JSON.parse(fs.readFileSync(file, 'utf8')).mcpServers.baton;
  const versionFrom = ({ command, args }, PATH) =>
    execFileSync(command, [...args.slice(0, -1), '--version'], { env: { PATH }, encoding: 'utf8' });

  it('the entries still run, also from a desktop app, and also if Baton moved with it', async () => {
    const world = await scratchWorld({ agents: true });
    const [cellar, bin] = [join(world.root, "old node's"), join(world.root, 'bin')];
    for (const folder of [cellar, bin]) fs.mkdirSync(folder);
    fs.copyFileSync(process.execPath, join(cellar, 'node'), fs.constants.COPYFILE_FICLONE);
    fs.symlinkSync(join(cellar, 'node'), join(bin, 'node'));
    execFileSync(join(bin, 'node'), [BATON, 'setup', '--yes'], {
      env: { ...world.env, PATH: `${bin}:${world.env.PATH}` },
    });
    const server = serverIn(join(world.home, '.gemini/settings.json'));

    fs.rmSync(cellar, { recursive: true });
    fs.rmSync(join(bin, 'node'));
    fs.symlinkSync(process.execPath, join(bin, 'node'));
    expect(versionFrom(server, '/nowhere')).toMatch(/^\d+\.\d+/);

    fs.writeFileSync(server.command, fs.readFileSync(server.command, 'utf8').replace(BATON, '/gone/baton.js'));
    expect(() => versionFrom(server, join(world.data, 'bin'))).toThrow('baton doctor');
    fs.symlinkSync(BATON, join(bin, 'baton'));
    expect(versionFrom(server, `${join(world.data, 'bin')}:${bin}`)).toMatch(/^\d+\.\d+/);
  });

  it('doctor mends the entries that name the old one, and no others', async () => {
    const world = await scratchWorld();
    const gone = '/opt/homebrew/Cellar/node/22.1.0/bin/node';
    const [stale, foreign] = [join(world.home, '.gemini/settings.json'), join(world.home, '.claude.json')];
    const other = { command: gone, args: ['other.js'] };
    fs.writeFileSync(stale, JSON.stringify({ mcpServers: { other, baton: { command: gone, args: [BATON, 'mcp'] } } }));
    fs.writeFileSync(foreign, JSON.stringify({ mcpServers: { other } }));

    expect((await world.json(['doctor'])).mended).toEqual([stale]);
    expect(versionFrom(serverIn(stale), '/nowhere')).toMatch(/^\d+\.\d+/);
    expect(JSON.parse(fs.readFileSync(stale, 'utf8')).mcpServers.other).toEqual(other);
    expect(serverIn(foreign)).toBeUndefined();
  });
});
