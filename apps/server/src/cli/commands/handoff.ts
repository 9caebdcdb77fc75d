import { hasCode, usageError } from '@baton/session';
import { parseWords } from '../../handoffs/request/handoff-words.ts';
import { callingPane } from '../../machine/panes.ts';
import type { Call, Run } from '../call.ts';
import { chooseSource } from '../choose-source.ts';
import { connect } from '../connect.ts';
import { handOff, type Options } from '../hand-off.ts';

function withWords(call: Call<Options>): Call<Options> {
  const typed = parseWords(call.options.words ?? '');
  const merged = { ...call.options, ...typed.options };
  return {
    ...call,
    options: call.options.fromAgent && !merged.terminal ? { ...merged, replace: false } : merged,
    agentArgs: [...call.agentArgs, ...typed.agentArgs],
  };
}

/** A second word that names no session was most likely meant as the goal. */
function remindOfGoal(error: unknown): never {
  if (!hasCode(error, 'session_not_found')) throw error;
  throw usageError(error.problem, 'A goal goes after --goal. `baton list` shows the sessions.');
}

function withPortable(call: Call<Options>): Call<Options> {
  const { portable, review, mode } = call.options;
  if (!portable) return call;
  if (review) throw usageError('Choose only one of --portable and --review.');
  if (mode === 'transcript') throw usageError('A portable brief has no transcript. Raise --budget instead.');
  return { ...call, options: { ...call.options, print: true } };
}

export const run: Run<Options> = async (typed) => {
  const call = withPortable(withWords(typed));
  const { out, options } = call;
  if (options.identify) return (await (await import('./identify.ts')).run(call)) ?? 0;
  const baton = await connect(call);
  const origin = await callingPane(baton, options.pane);
  const hotkeyPane = options.pane === undefined ? undefined : origin;
  const session = await chooseSource(baton, out, call.args[0], hotkeyPane);
  if (!session) return 0;
  const others = [];
  for (const name of call.rest) {
    const other = await chooseSource(baton, out, name, hotkeyPane).catch(remindOfGoal);
    if (!other) return 0;
    others.push(other);
  }
  return handOff(baton, [session, ...others], call, { origin, hotkeyPane });
};
