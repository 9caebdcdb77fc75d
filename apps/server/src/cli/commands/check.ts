import { measure } from '@baton/brief';
import { MAX_BRIEF_TOKENS } from '@baton/contract/limits';
import { plural } from '@baton/session';
import { checkBudget, parseTokens } from '../../handoffs/drafts/budget.ts';
import type { Run } from '../call.ts';
import { readText } from '../read-text.ts';

export const run: Run<{ budget?: string }> = async ({ config, args: [name = ''], options, out }) => {
  const budget =
    options.budget === undefined ? MAX_BRIEF_TOKENS : checkBudget(parseTokens(options.budget, '--budget'), 'brief');
  const { tokens, bytes, ok, problem } = measure(await readText(config, name), budget);
  out.result(
    { tokens, bytes, budget, ok, problem },
    () => problem ?? `${plural(tokens, 'token')}: it fits in ${budget.toLocaleString('en-US')}.`,
  );
  return ok ? 0 : 1;
};
