import { execFileSync, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { prepareHome } from './agent-home.ts';
import { startMockModel } from './mock-model.ts';
import { AGENTS_DIR, ROOT } from './needs.ts';

export const BATON = join(ROOT, 'bin/baton.js');

/**
 * A made-up user: a scratch home, a project, a mock model and the built Baton. With `agents`, the pinned agents are
 * on the user's `PATH`. Call `close` when done.
 */
export async function createWorld({
  reply,
  agents = false,
  env: extraEnv = {},
  projectName = 'project',
  baton: [node, entry] = [process.execPath, BATON],
} = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'baton-world-')));
  const [home, cwd, data] = [join(root, 'home'), join(root, 'home', projectName), join(root, 'data')];
  const mock = await startMockModel({ reply });
  const base = prepareHome({ home, cwd, mockUrl: mock.url, agentsDir: agents ? AGENTS_DIR : join(root, 'no-agents') });
  const env = { ...base, BATON_HOME: data, ...extraEnv };
  const children = new Set();

  /** Starts the CLI, optionally `under` a command that restricts it, and returns its process. */
  function start(args, { under = [], ...options } = {}) {
    const [program, ...rest] = [...under, node, entry, ...args];
    const child = spawn(program, rest, { cwd, ...options, env: { ...env, ...options.env } });
    children.add(child);
    child.on('exit', () => children.delete(child));
    return child;
  }

  async function baton(args, { input = '', ...options } = {}) {
    const child = start(args, options);
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => {
        output[name] += text;
      });
    }
    child.stdin.on('error', () => {}).end(input);
    const [code] = await once(child, 'close');
    return { code, ...output };
  }

  /** Runs a command with `--json`, which must succeed, and returns what it printed. */
  async function json([command, ...args], options) {
    const { code, stdout, stderr } = await baton([command, '--json', ...args], options);
    if (code !== 0) throw new Error(`baton ${command} exited with ${code}: ${stdout}${stderr}`);
    return JSON.parse(stdout);
  }

  async function stop(child, signal = 'SIGTERM') {
    if (children.has(child) && child.kill(signal)) await once(child, 'exit');
  }

  async function serve(args = ['--port', '0'], options = {}) {
    const child = start(['serve', '--no-open', '--json', ...args], options);
    let log = '';
    child.stderr.on('data', (text) => {
      log += text;
    });
    const first = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
    const { url, token } = JSON.parse(first.value ?? '{}');
    if (!url) throw new Error(`baton serve failed: ${first.value ?? ''}${log}`);

    const request = (method, path, body) =>
      fetch(`${url}/api${path}`, {
        method,
        headers: { authorization: `Bearer ${token}`, ...(body && { 'content-type': 'application/json' }) },
        body: body && JSON.stringify(body),
      });
    /** Calls a route, which must succeed, and returns its JSON. */
    async function api(method, path, body) {
      const response = await request(method, path, body);
      if (!response.ok) throw new Error(`${method} ${path} gave ${response.status}: ${await response.text()}`);
      return response.json();
    }
    const page = `${url}/#token=${token}`;
    return { url, token, page, pid: child.pid, request, api, log: () => log, stop: (signal) => stop(child, signal) };
  }

  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], { cwd, env })
      .toString()
      .trim();

  async function close() {
    await Promise.all([...children].map((child) => stop(child)));
    await mock.close();
    // A hook may outlive its agent and add a file meanwhile. Unlike `rmSync`, this retries the whole removal.
    await rm(root, { recursive: true, force: true, maxRetries: 10, retryDelay: 200 });
  }

  return { root, home, cwd, data, env, mock, start, baton, json, serve, git, close };
}

/** The hash of every file below a folder, by relative path. */
export function hashFiles(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return Object.fromEntries(
    files.map(({ parentPath, name }) => [
      join(parentPath, name).slice(folder.length + 1),
      hashFile(join(parentPath, name)),
    ]),
  );
}

export const hashFile = (file) => createHash('sha256').update(readFileSync(file)).digest('hex');
