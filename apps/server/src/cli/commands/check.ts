import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { measure } from '@baton/brief';
import { MAX_BRIEF_TOKENS } from '@baton/contract/limits';
import { BatonError, plural } from '@baton/session';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Config } from '../../config.ts';
import { checkBudget, parseTokens } from '../../handoffs/drafts/budget.ts';
import { expandPath, isFile } from '../../system/paths.ts';
import type { Run } from '../call.ts';

async function readBrief({ cwd, home }: Config, name: string): Promise<Buffer> {
  if (name === '-') return buffer(process.stdin);
  const file = expandPath(name, cwd, home);
  if (!isFile(file)) throw new BatonError('file_not_found', `${file} is not a file.`, 'Check the path.');
  return readFileSync(file);
}

export const run: Run<{ budget?: string }> = async ({ config, args: [name = ''], options, out }) => {
  const budget =
    options.budget === undefined ? MAX_BRIEF_TOKENS : checkBudget(parseTokens(options.budget, '--budget'), 'brief');
  const { tokens, bytes, ok, problem } = measure(legacyHookDecode(await readBrief(config, name)), budget);
  out.result(
    { tokens, bytes, budget, ok, problem },
    () => problem ?? `${plural(tokens, 'token')}: it fits in ${budget.toLocaleString('en-US')}.`,
  );
  return ok ? 0 : 1;
};
