// Preloaded into a measured process and its helpers. It writes the process's resource usage on exit and on SIGUSR2
// and, if asked, notes each session file that any of its threads opens.
const fs = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const { isMainThread } = require('node:worker_threads');

const { BENCH_USAGE, BENCH_OPENED, BENCH_IS_HELPER } = process.env;

if (isMainThread && BENCH_IS_HELPER) {
  process.on('exit', () => fs.appendFileSync(`${BENCH_USAGE}.helpers`, `${process.resourceUsage().maxRSS}\n`));
} else if (isMainThread) {
  process.env.BENCH_IS_HELPER = 'true';
  const writeUsage = () => {
    fs.writeFileSync(`${BENCH_USAGE}.new`, JSON.stringify(process.resourceUsage()));
    fs.renameSync(`${BENCH_USAGE}.new`, BENCH_USAGE);
  };
  process.on('exit', writeUsage).on('SIGUSR2', writeUsage);
}

for (const name of BENCH_OPENED ? ['openSync', 'readFileSync'] : []) {
  const original = fs[name];
  fs[name] = (file, ...rest) => {
    if (String(file).endsWith('.jsonl')) fs.appendFileSync(BENCH_OPENED, `${file}\n`);
    return original(file, ...rest);
  };
  syncBuiltinESMExports();
}
