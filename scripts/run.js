// What `npm start`, `npm test` and the other scripts run. It uses only Node's own modules, since nothing else may be
// installed yet, and it prints to stderr so that `npm pack --json` and `npm start -- --json` stay parseable.
import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const [taskName] = process.argv.splice(2, 1);
const taskArgs = process.argv.slice(2);
const isWindows = process.platform === 'win32';
// `.ci/run` builds once, and then sets this.
const isBuilt = process.env.BATON_BUILT === 'true';

// An enclosing `npm install -g` or `npm pack --dry-run` would leak its flags to our children.
const LEAKED = /^npm_config_(global|location|prefix|omit|dry_run|force|json|install_links)$/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !LEAKED.test(name)));

function run(program, args, { cwd, stdout = 2 } = {}) {
  const { status } = spawnSync(program, args, { cwd, env, stdio: ['inherit', stdout, 2], shell: isWindows });
  if (status !== 0) process.exit(status ?? 1);
}

const pnpm = (...args) => run('npx', ['--yes', manifest.packageManager, ...args]);
const tool = (name, ...args) => run(join('node_modules', '.bin', name), args, { stdout: 1 });

function installPackages() {
  pnpm('install', '--frozen-lockfile', '--ignore-scripts', '--prod=false', '--config.confirmModulesPurge=false');
}

function compileSqliteIfNeeded() {
  if (Number(process.versions.napi) >= 10) return;
  if (spawnSync(process.execPath, ['-e', "require('better-sqlite3-v12')(':memory:')"]).status === 0) return;
  console.error('Compiling SQLite for Node 20. This happens once and takes a minute or two.');
  pnpm('rebuild', 'better-sqlite3@12.11.1');
}

function build() {
  run('node', ['scripts/build.js']);
  run(join('node_modules', '.bin', 'vite'), ['build', '--logLevel', 'warn'], { cwd: 'apps/web' });
}

function installAndBuild() {
  if (isBuilt) return;
  installPackages();
  compileSqliteIfNeeded();
  build();
}

/** Under `npm install -g git+…`, npm replaces the real target with a link to a clone that it is about to delete. */
function repairGlobalGitInstall() {
  const { npm_config_global: isGlobal, npm_config_global_prefix: prefix } = process.env;
  if (isGlobal !== 'true') return;
  const target = join(prefix, isWindows ? '' : 'lib', 'node_modules', manifest.name);
  if (!existsSync(target) || realpathSync(target) !== realpathSync('.')) return;
  unlinkSync(target);
  mkdirSync(target);
  copyFileSync('package.json', join(target, 'package.json'));
  run('npm', ['install', '--omit=dev', '--ignore-scripts', '--no-package-lock', '--no-audit'], { cwd: target });
}

const tasks = {
  build: installAndBuild,
  async start() {
    installAndBuild();
    await import('../bin/baton.js');
  },
  async dev() {
    installAndBuild();
    await import('./dev.js');
  },
  test() {
    installAndBuild();
    tool('vitest', 'run', '--tags-filter', '!slow');
    tool('tsx', 'e2e/support/run-browser-tests.ts', '--grep-invert', '@slow');
  },
  'test:slow'() {
    installAndBuild();
    tool('vitest', 'run', '--tags-filter', 'slow');
    tool('tsx', 'e2e/support/run-browser-tests.ts', '--grep', '@slow');
  },
  'test:pairs'() {
    installAndBuild();
    env.BATON_TEST_ALL_PAIRS = 'true';
    tool('vitest', 'run', 'e2e/agents/pairs.test.ts');
  },
  check() {
    if (!isBuilt) installPackages();
    tool('biome', 'ci', '--error-on-warnings');
    tool('tsc');
    tool('tsc', '-p', 'apps/web');
  },
  eval() {
    installAndBuild();
    tool('tsx', 'e2e/eval/main.ts', ...taskArgs);
  },
  bench() {
    installAndBuild();
    tool('tsx', 'e2e/bench/main.ts', ...taskArgs);
  },
  prepare() {
    // pnpm runs this script too, from the install below.
    if (process.env.npm_config_user_agent?.startsWith('pnpm') && process.env.npm_command !== 'pack') return;
    // npm's inner install of a git clone. The script runs again when that clone is packed.
    if (process.env._PACOTE_NO_PREPARE_) return repairGlobalGitInstall();
    installPackages();
    build();
  },
};

await tasks[taskName]();
