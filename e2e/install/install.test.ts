/** @module-tag slow */
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { addSession } from '@support/add-session.ts';
import { AGENTS_DIR, lacksAgents, ROOT } from '@support/needs.ts';
import { scratchWorld } from '@support/scratch.ts';
import { afterAll, describe, expect, it } from 'vitest';

/** pi needs Node 22, so one is installed along with it. */
const NODES = { 'this Node': process.execPath, 'Node 22': join(AGENTS_DIR, 'pi/node_modules/node/bin/node') };

/** Node 20 compiles SQLite at each install, and most of that time goes into optimising it. */
const QUICK_COMPILE = { CFLAGS: '-O0', CXXFLAGS: '-O0' };

const folder = mkdtempSync(join(tmpdir(), 'baton-install-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

/** npm keeps the caller's settings, which name the registry, but not those of the npm script that runs this test. */
function npm(node, args) {
  const own = Object.entries(process.env).filter(
    ([name]) => !/^npm_(?!config_(registry|cache|userconfig)$)/.test(name),
  );
  const env = { ...Object.fromEntries(own), ...QUICK_COMPILE, PATH: [dirname(node), process.env.PATH].join(delimiter) };
  return promisify(execFile)('npm', args, { cwd: folder, env, maxBuffer: 64 * 1024 * 1024 });
}

let packing;
/** Packs a clone, as a release would. That also leaves this checkout's build alone. */
async function pack() {
  await promisify(execFile)('git', ['clone', '--quiet', ROOT, join(folder, 'clone')]);
  await npm(process.execPath, ['pack', './clone']);
  return join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.tgz')),
  );
}

const SOURCES = {
  'a tarball': async () => {
    packing ??= pack();
    return [await packing];
  },
  'a git URL': async () => ['--install-links', `git+file://${ROOT}`],
};

describe.skipIf(lacksAgents()).each(Object.keys(NODES))('on %s', { timeout: 900_000 }, (nodeName) => {
  it.each(Object.keys(SOURCES))('installs from %s, serves the dashboard and launches a handoff', async (source) => {
    const node = NODES[nodeName];
    const prefix = join(folder, `${nodeName} from ${source}`.replaceAll(' ', '-'));
    mkdirSync(prefix);
    await npm(node, ['install', '--global', '--prefix', prefix, '--no-audit', ...(await SOURCES[source]())]);

    const world = await scratchWorld({ agents: true, baton: [node, join(prefix, 'bin/baton')] });
    const session = addSession(world, 'claude');
    const server = await world.serve();
    expect(await (await fetch(server.url)).text()).toContain('<title>Baton</title>');
    await expect.poll(async () => (await server.api('GET', '/search?q=rounding')).total).toBe(1);

    const { id, version, brief } = await server.api('POST', '/handoffs', {
      session: session.id,
      target: { agent: 'pi' },
    });
    const { command } = await server.api('POST', `/handoffs/${id}/launch`, { version });
    expect(command[1]).toContain(prefix);
    await world.mock.waitFor((request) => request.text.includes(brief.trim()), 120_000);
  });
});
