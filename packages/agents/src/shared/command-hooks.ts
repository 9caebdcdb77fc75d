// Claude Code's form of hooks, which Codex and Gemini CLI share: a command for each event, with JSON in and out.
import { asFields, asList, asString, type Fields, type Json, shellLine } from '@baton/session';
import type { Argv, ConfigEdit } from '../agent.ts';
import type { Happening, HookEvent, HookReply } from '../hooks.ts';
import { jsonListEdit } from './config-edits.ts';

/** Only a backstop: Baton gives up far sooner by itself, except on a command, such as /handoff of a huge session. */
export const HOOK_TIMEOUT_SECONDS = 120;

/** The second form is what Baton 0.1.0 wrote. */
const OWN_COMMAND = /baton.* hook [\w-]+$| reports --hook(?: --context-json)?$/;

/** A group of hooks that the user has added to is theirs: replacing or removing it would take their hook too. */
function holdsOnlyOwnHook(group: unknown): boolean {
  const [hook, ...others] = asList(asFields(group).hooks);
  return others.length === 0 && OWN_COMMAND.test(asString(asFields(hook).command) ?? '');
}

interface HookSetup {
  file: string;
  agent: string;
  baton: Argv;
  /** The agent's name for each event, and the matcher that narrows it. */
  events: [name: string, matcher?: string][];
  /** The entry's other fields. */
  settings: Record<string, Json>;
}

export function hookEdits({ file, agent, baton, events, settings }: HookSetup): ConfigEdit[] {
  const hook = { type: 'command', command: shellLine([...baton, 'hook', agent]), ...settings };
  return events.map(([name, matcher]) =>
    jsonListEdit({
      file,
      purpose: 'Baton’s hooks',
      path: ['hooks', name],
      entry: { ...(matcher && { matcher }), hooks: [hook] },
      isOurs: holdsOnlyOwnHook,
    }),
  );
}

/** What `sessionHappening` reads. An ordinary start or exit does not run Baton. */
export const SESSION_EVENTS: HookSetup['events'] = [
  ['SessionStart', 'compact|clear'],
  ['SessionEnd', 'clear'],
];

export function sessionHappening({ hook_event_name: name, source, reason }: Fields): Happening | undefined {
  if (name === 'SessionStart' && source === 'compact') return { kind: 'compacted' };
  if (name === 'SessionStart' && source === 'clear') return { kind: 'cleared' };
  return name === 'SessionEnd' && reason === 'clear' ? { kind: 'clearing' } : undefined;
}

export function eventOf(payload: Fields, happening: Happening | undefined): HookEvent | undefined {
  const sessionId = asString(payload.session_id);
  // A subagent's events carry its parent's session id.
  if (!happening || !sessionId || payload.agent_id) return undefined;
  return { ...happening, sessionId, file: asString(payload.transcript_path) || undefined };
}

export function hookOutput({ context, notice, stop }: HookReply, payload: Fields): Record<string, Json | undefined> {
  if (stop) return { decision: 'block', reason: notice };
  // What is blocked here is the end of the turn.
  if (payload.hook_event_name === 'Stop' && context) return { decision: 'block', reason: context };
  const hookEventName = asString(payload.hook_event_name);
  return { systemMessage: notice, hookSpecificOutput: context && { hookEventName, additionalContext: context } };
}
