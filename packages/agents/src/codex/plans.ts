import type { ToolBody, ToolResult } from '@baton/session';
import { addAt, addBeside, type Events, type State, type Traits } from './state.ts';

// In plan mode Codex puts its plan in a reply, and the user answers it with a prompt. There is no call.

const PROPOSED_PLAN = /^<proposed_plan>\s*(.*?)\s*<\/proposed_plan>$/ms;
/** What the TUI sends when the user accepts. */
const ACCEPTANCE = 'Implement the plan.';
/** What the apps send instead, and what opens a fresh thread for the plan. The plan follows. */
const ACCEPTANCE_WITH_PLAN = /^(?:PLEASE IMPLEMENT THIS PLAN:|A previous agent produced the plan below[^\n]*)\s*/;
const GO_AHEAD =
  /^(?:(?:yes|ok(?:ay)?|good|great|please)\W+)*(?:implement|execute|go ahead|proceed|do it|approved|lgtm|(?:yes|ok(?:ay)?|go)\W*$)/i;

const APPROVED: ToolResult = { outcome: 'ok', output: '' };

function planBody(plan: string, at: number): ToolBody {
  const text = plan.split('\n', 1).join('').replace(/^#+ /, '');
  return { kind: 'tool', at, name: 'proposed_plan', text, action: { type: 'plan', plan } };
}

/** A reply, as its words and the plan that it may propose. */
export function* addReply(key: string, text: string, traits: Traits, state: State): Events {
  const { at } = state;
  const [block, plan] = (text.includes('<proposed_plan>') && PROPOSED_PLAN.exec(text)) || [];
  if (!block || !plan) {
    yield* addAt(key, state, { kind: 'assistant', at, text }, traits);
    return;
  }
  const words = text.replace(block, '').trim();
  if (words) yield* addBeside(state, { kind: 'assistant', at, text: words });
  if (state.plan) yield { kind: 'result', key: state.plan.key, result: { outcome: 'declined', output: '' } };
  state.plan = { key, isFresh: true };
  yield* addAt(key, state, planBody(plan, at), traits);
}

/** Settles the plan that a prompt accepts. Returns the prompt without its copy of the plan, which no user wrote. */
export function* answerPlan(prompt: string, state: State): Events<string> {
  const pending = state.plan;
  const copy = ACCEPTANCE_WITH_PLAN.test(prompt) ? prompt.replace(ACCEPTANCE_WITH_PLAN, '').trim() : '';
  const isAccepted = copy || prompt.startsWith(ACCEPTANCE) || (pending?.isFresh && GO_AHEAD.test(prompt));
  state.plan = pending && !isAccepted ? { ...pending, isFresh: false } : undefined;
  if (!isAccepted) return prompt;
  const action = copy ? ({ type: 'plan', plan: copy } as const) : undefined;
  if (pending) yield { kind: 'result', key: pending.key, result: APPROVED, action };
  else if (copy) yield* addBeside(state, { ...planBody(copy, state.at), result: APPROVED });
  return copy ? ACCEPTANCE : prompt;
}
