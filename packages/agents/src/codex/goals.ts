import { asString, parseJson } from '@baton/session';
import { digest } from '../shared/digest.ts';
import { unescaped } from '../shared/markup.ts';
import { inTag } from './content.ts';
import { addBeside, type Events, openingOf, type State } from './state.ts';

// A `/goal` starts turns with no prompt. Its objective is repeated in an event and in a wrapper at each of them.

const GOAL_WRAPPER = /^\s*<(?:codex_internal_context source="(?:user_)?goal"|goal_context)>/;
const SET_BY_USER = /^User set the goal: (".*")\.?$/m;

export const isGoalWrapper = (text: string): boolean => GOAL_WRAPPER.test(text);

export function objectiveIn(wrapper: string): string | undefined {
  const tagged = inTag(wrapper, 'untrusted_objective') ?? inTag(wrapper, 'objective');
  return tagged === undefined ? asString(parseJson(SET_BY_USER.exec(wrapper)?.[1] ?? '')) : unescaped(tagged);
}

/** Returns whether the goal is a new one. */
export function setGoal(objective: string, state: State): boolean {
  const before = state.goal;
  state.goal = digest(objective.trim());
  return state.goal !== before;
}

export function* readGoal(objective: string | undefined, state: State): Events {
  const text = objective?.trim();
  if (!text || !setGoal(text, state)) return;
  // The desktop app also stores the prompt that set it.
  if (state.prompt === openingOf(text) || state.prompt === openingOf(`/goal ${text}`)) return;
  state.prompt = openingOf(text);
  yield* addBeside(state, { kind: 'user', at: state.at, text });
}
