import { expect, test } from 'vitest';
import { unwrapOutput } from '../src/codex/outputs.ts';
import { shellOutput } from '../src/gemini/tools.ts';
import { resultOf } from '../src/opencode/tools.ts';
import { shellResult, toolResult } from '../src/pi/tools.ts';

const exitCodesFor = (code) =>
  [
    unwrapOutput(`{"output":"","exit_code":${code}}`),
    unwrapOutput(`Exit code: ${code}\nOutput:\n`),
    shellOutput(`Output: no\nExit Code: ${code}`),
    resultOf({ type: 'run' }, { status: 'completed', metadata: { exit: Number(code) } }),
    shellResult({ exitCode: Number(code) }),
    toolResult({ toolName: 'bash', isError: true, content: `Command exited with code ${code}` }),
  ].map(({ exitCode }) => exitCode);

// The API promises whole numbers, so any other would cost the user the whole page of messages.
test('an exit code is a safe integer, or missing', () => {
  expect(new Set(exitCodesFor('127'))).toEqual(new Set([127]));
  expect(new Set(exitCodesFor('9'.repeat(20)))).toEqual(new Set([undefined]));
});
