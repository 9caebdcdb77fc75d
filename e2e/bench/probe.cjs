// Preloaded into a measured process. It writes the process's resource usage on exit and on SIGUSR2
// and, if asked, notes each session file that any of its threads opens.
const fs = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const { isMainThread } = require('node:worker_threads');

const { BENCH_USAGE, BENCH_OPENED } = process.env;

if (isMainThread) {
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
