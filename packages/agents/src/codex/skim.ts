import type { State } from './state.ts';

const OPENING_BYTES = 320;
const CLOSING_BRACE = 125;

const ID = '"[\\w-]+"';
const item = (payload: string): string => `"response_item","payload":\\{"type":${payload}`;
const event = (payload: string): string => `"event_msg","payload":\\{"type":${payload}`;

const UNUSED = [
  '"(?:token_usage_record|world_state)"',
  item('"(?:reasoning|additional_tools)"'),
  item(`"message",(?:"id":${ID},)?"role":"developer"`),
  event('"(?:thread_settings_applied|agent_reasoning|agent_message)"'),
  event(`"item_completed",(?:"\\w+_id":${ID},)*"item":\\{"type":"(?:AgentMessage|Reasoning)"`),
];
const OUTPUT = item(`"\\w+_call_output",(?:"id":${ID},)?"call_id":"([\\w-]+)"`);
const ROW = new RegExp(`^\\{"timestamp":"[^"]*",(?:"ordinal":\\d+,)?"type":(?:${[...UNUSED, OUTPUT].join('|')})`);

/**
 * Over half of a rollout is bookkeeping, or repeats an output that an event has given already. This knows such rows as
 * Codex lays them out. Any other layout is parsed, and comes to the same.
 */
export function addsNothing(line: Buffer, state: State): boolean {
  if (state.shown) return false;
  // A line that was cut short is left to the parser, so that it is reported.
  const match = line.at(-1) === CLOSING_BRACE ? ROW.exec(line.toString('latin1', 0, OPENING_BYTES)) : null;
  const callId = match?.[1];
  return callId ? !state.calls.some((call) => call.awaits === callId) : match !== null;
}
