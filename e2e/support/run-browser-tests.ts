import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { chromiumPath } from './chromium.ts';
import { lacks, ROOT } from './needs.ts';

const DOWNLOAD_TIMEOUT_MS = 5 * 60_000;
const cwd = join(ROOT, 'e2e');

const playwright = (args, options) =>
  spawnSync(process.execPath, ['node_modules/@playwright/test/cli.js', ...args], { cwd, stdio: 'inherit', ...options });

const hasBrowser = chromiumPath || playwright(['install', 'chromium'], { timeout: DOWNLOAD_TIMEOUT_MS }).status === 0;
if (!lacks(hasBrowser, 'a browser', 'put Chromium on PATH, or let `playwright install chromium` reach the network')) {
  process.exitCode = playwright(['test', ...process.argv.slice(2)]).status ?? 1;
}
