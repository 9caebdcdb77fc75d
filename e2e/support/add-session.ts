import { randomUUID } from 'node:crypto';
import { chmodSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { buildClaude } from './sessions/claude.ts';
import { buildCodex } from './sessions/codex.ts';
import { buildCopilot } from './sessions/copilot.ts';
import { buildGemini } from './sessions/gemini.ts';
import { buildOpenCode } from './sessions/opencode.ts';
import { buildPi } from './sessions/pi.ts';
import { buildQwen } from './sessions/qwen.ts';

export const BUILDERS = {
  claude: buildClaude,
  codex: buildCodex,
  pi: buildPi,
  gemini: buildGemini,
  opencode: buildOpenCode,
  copilot: buildCopilot,
  qwen: buildQwen,
};

const SHORT_WORK = [
  { user: 'Fix the feet conversion. Never change the public API.' },
  { edit: 'src/tide.js', before: 'metres * 3', after: 'metres * 3.28084' },
  { run: 'npm test', output: 'FAIL tide.test.js\nError: expected 6.56, received 6.56168', exitCode: 1 },
  { assistant: 'The factor is fixed, but the rounding test fails.' },
];

/** Gives a world's user a session of an agent, in their project unless the script says otherwise. */
export const addSession = ({ home, cwd }, agent, script = {}) =>
  BUILDERS[agent](home, { id: randomUUID(), cwd, startedAt: Date.now() - 3_600_000, beats: SHORT_WORK, ...script });

/**
 * Puts a program of an agent's name on a world's `PATH` that notes how it was started, for tests of Baton's own
 * conduct when an agent hangs or fails. `afterwards` is JavaScript for it to run next. Returns its starts so far.
 */
export function addRecordingAgent({ env, root }, name, afterwards = '') {
  const [folder] = env.PATH.split(delimiter);
  if (!folder.startsWith(root)) throw new Error('This world has the real agents.');
  const [program, log] = [join(folder, name), join(root, `${name}-starts.jsonl`)];
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    program,
    `#!${process.execPath}
const args = process.argv.slice(2);
if (args[0] === '--version' || args[0] === '--help') console.log('99.0.0 --model');
else {
  // As Claude Code does, it reads the piped brief of a new session and then takes its keys from the terminal.
  const isPiped = ${name === 'claude'} && !args.includes('--resume') && !require('node:tty').isatty(0);
  const input = isPiped ? require('node:fs').readFileSync(0, 'utf8') : undefined;
  if (isPiped && process.stdout.isTTY) {
    const value = new (require('node:tty').ReadStream)(require('node:fs').openSync('/dev/tty', 'r'));
    Object.defineProperty(process, 'stdin', { value });
  }
  const start = { args, input, cwd: process.cwd(), env: process.env, pid: process.pid };
  require('node:fs').appendFileSync(${JSON.stringify(log)}, JSON.stringify(start) + '\\n');
  ${afterwards}
}
`,
  );
  chmodSync(program, 0o755);
  return () =>
    existsSync(log)
      ? readFileSync(log, 'utf8')
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line))
      : [];
}
