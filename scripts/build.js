import { cpSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const root = resolve(import.meta.dirname, '..');
const dist = join(root, 'dist');

/** The tokenizer's vocabulary is an array of 200,000 strings, which loads several times faster as JSON than as code. */
const vocabularyAsJson = {
  name: 'vocabulary-as-json',
  setup({ onLoad }) {
    onLoad({ filter: /gpt-tokenizer.*bpeRanks.o200k_base\.js$/ }, async ({ path }) => {
      const { default: ranks } = await import(pathToFileURL(path).href);
      return { contents: `export default JSON.parse(${JSON.stringify(JSON.stringify(ranks))});` };
    });
  },
};

/** Imports of dependencies that would slow every start, and above all a hook's. */
const STAND_INS = {
  // Drizzle's, for a connection of its own. Baton gives it one, from the driver that suits this Node.
  'better-sqlite3': 'export default undefined;',
  // Importing it reads every property, which opens the standard streams.
  'node:process': 'export default process;',
};

const standIns = {
  name: 'stand-ins',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^(better-sqlite3|node:process)$/ }, ({ path, importer }) =>
      /node_modules.(drizzle-orm|env-paths)/.test(importer) ? { path, namespace: 'stand-in' } : undefined,
    );
    onLoad({ filter: /./, namespace: 'stand-in' }, ({ path }) => ({ contents: STAND_INS[path] }));
  },
};

/** Bundles the server and the CLI. Everything is inside but the native modules. */
export const serverBundle = {
  absWorkingDir: root,
  entryPoints: ['main', 'worker', 'full-text-worker'].map((name) => `apps/server/src/${name}.ts`),
  outdir: dist,
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  // Some packages' CommonJS builds load their own files in a way that cannot be bundled.
  mainFields: ['module', 'main'],
  external: ['better-sqlite3', '@lydell/node-pty'],
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
  plugins: [vocabularyAsJson, standIns],
  logLevel: 'warning',
};

function resetDist() {
  rmSync(dist, { recursive: true, force: true });
  cpSync(join(root, 'packages/store/migrations'), join(dist, 'migrations'), { recursive: true });
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  resetDist();
  await build(serverBundle);
}
