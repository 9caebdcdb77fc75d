import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { measure } from '@baton/brief';
import { MAX_BRIEF_TOKENS } from '@baton/contract/limits';
import { BatonError, plural } from '@baton/session';
import type { Config } from '../../config.ts';
import { checkBudget, parseTokens } from '../../handoffs/drafts/budget.ts';
import { expandPath, isFile } from '../../system/paths.ts';
import type { Run } from '../call.ts';

/** PowerShell's `>` and some editors write UTF-16, which a byte-order mark gives away. */
const ENCODINGS: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };

const decode = (bytes: Buffer): string => new TextDecoder(ENCODINGS[bytes.toString('hex', 0, 2)]).decode(bytes);

async function readBrief({ cwd, home }: Config, name: string): Promise<string> {
  if (name === '-') return decode(await buffer(process.stdin));
  const file = expandPath(name, cwd, home);
  if (!isFile(file)) throw new BatonError('file_not_found', `${file} is not a file.`, 'Check the path.');
  return decode(readFileSync(file));
}

export const run: Run<{ budget?: string }> = async ({ config, args: [name = ''], options, out }) => {
  const budget =
    options.budget === undefined ? MAX_BRIEF_TOKENS : checkBudget(parseTokens(options.budget, '--budget'), 'brief');
  const { tokens, bytes, ok, problem } = measure(await readBrief(config, name), budget);
  out.result(
    { tokens, bytes, budget, ok, problem },
    () => problem ?? `${plural(tokens, 'token')}: it fits in ${budget.toLocaleString('en-US')}.`,
  );
  return ok ? 0 : 1;
};
