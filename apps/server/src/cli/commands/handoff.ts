import type { IndexedSession } from '@baton/store';
import { withFactsAhead } from '../../facts-ahead.ts';
import { parseWords } from '../../handoffs/request/handoff-words.ts';
import { callingPane } from '../../machine/panes.ts';
import type { Call, Run } from '../call.ts';
import { chooseSession } from '../choose-session.ts';
import { connect } from '../connect.ts';
import type { Options } from '../hand-off.ts';

function withWords(call: Call<Options>): Call<Options> {
  const typed = parseWords(call.options.words ?? '');
  const merged = { ...call.options, ...typed.options };
  return {
    ...call,
    options: call.options.fromAgent && !merged.terminal ? { ...merged, replace: false } : merged,
    agentArgs: [...call.agentArgs, ...typed.agentArgs],
  };
}

/** Most of the code, and the tokenizer. It loads while a long session's facts are finished in another process. */
async function loadDrafting(): Promise<typeof import('../hand-off.ts')> {
  (await import('@baton/brief')).loadTokenizer();
  return import('../hand-off.ts');
}

export const run: Run<Options> = async (typed) => {
  const call = withWords(typed);
  const { out, options } = call;
  if (options.identify) return (await (await import('./identify.ts')).run(call)) ?? 0;
  const baton = await connect(call);
  const origin = await callingPane(baton, options.pane);
  const hotkeyPane = options.pane === undefined ? undefined : origin;
  const choose = (): Promise<IndexedSession | undefined> => chooseSession(baton, out, call.args[0], hotkeyPane);
  // Only the facts of a whole session are kept.
  const { session, factsReady } = options.at ? { session: await choose() } : await withFactsAhead(baton, choose);
  if (!session) return 0;
  const [{ handOff }] = await Promise.all([loadDrafting(), factsReady]);
  return handOff(baton, session, call, { origin, hotkeyPane });
};
