import { maskSecrets } from '@baton/brief/secrets';
import { shellLine, usageError } from '@baton/session';
import type { HandoffRow } from '@baton/store';
import { z } from 'zod';
import type { Baton } from '../baton.ts';
import { showInDashboard } from '../dashboard/client.ts';
import { editDraft } from '../handoffs/drafts/edit-draft.ts';
import { draftOf } from '../handoffs/drafts/stored-draft.ts';
import { launchHandoff } from '../handoffs/launch/launch-handoff.ts';
import { draftAsAsked, goesToDashboard, type HandoffOptions } from '../handoffs/request/handoff-request.ts';
import { parseWords } from '../handoffs/request/handoff-words.ts';
import { nearestPlace } from '../handoffs/request/nearest-place.ts';
import { callingPane } from '../machine/panes.ts';
import { HERE } from '../machine/terminal-names.ts';
import { awaitWriter } from '../writers/await-writer.ts';
import { defineTool, SessionName, sessionNamed, type ToolCall } from './tool.ts';

const input = {
  goal: z.string().max(100_000).optional().describe('What the next session should do. Required without `words`'),
  agent: z.string().optional().describe('The agent to start, such as claude or codex. Default: your own'),
  model: z.string().max(200).optional(),
  cwd: z.string().max(4096).optional().describe("The folder to start in. Default: this session's"),
  notes: z.string().max(20_000).optional().describe('What you know that the transcript does not show'),
  split: z.enum(['left', 'right', 'up', 'down']).optional().describe('Only if the user asked for a split'),
  reportBack: z.boolean().optional().describe('Have it report to you when it ends. Default: true with a split'),
  session: SessionName.optional().describe('Only if Baton says that it cannot tell which session is calling'),
  words: z.string().max(100_000).optional().describe('Only for /handoff: what the user typed after it, unchanged'),
};
type Input = z.infer<z.ZodObject<typeof input>>;

function optionsOf({ goal, agent, model, cwd, split, reportBack, words }: Input): HandoffOptions {
  const given = { goal, to: agent, model, cwd, split, reportBack };
  if (words === undefined) {
    if (!goal?.trim()) throw usageError('Say in `goal` what the next session should do.');
    return { ...given, background: split !== undefined, reportBack: reportBack ?? split !== undefined };
  }
  const { options, agentArgs } = parseWords(words);
  if (options.identify) throw usageError('Run `baton identify` in this terminal instead.');
  // A model could otherwise turn off the next agent's permission checks.
  if (agentArgs.length > 0)
    throw usageError("An agent's own arguments cannot be passed from here. Put them in Baton's Settings.");
  return { ...given, ...options };
}

async function addNotes(baton: Baton, { id, version, countdown }: HandoffRow, notes: string): Promise<void> {
  const text = `From the agent that handed off: ${maskSecrets(notes)}`;
  await editDraft(baton, id, { version, edit: { kind: 'add-note', text } });
  // An edit stops the clock, but this one was not the user's.
  baton.store.handoffs.update(id, { countdown });
}

function whatFollows({ target }: HandoffRow): string {
  if (target.placement === 'replace') return 'The new session replaces this one when it starts, so end your turn now.';
  return `This session keeps running.${target.reportBack ? " Call handoff_result for the child's report." : ''}`;
}

async function start({ baton, signal }: ToolCall, handoff: HandoffRow, options: HandoffOptions): Promise<string[]> {
  const { id, target } = handoff;
  if (options.print) {
    const written = await awaitWriter(baton, id, { signal });
    return [`Handoff ${id} is saved as a draft, and reads:`, draftOf(baton, written).brief.text];
  }
  if (goesToDashboard(options, handoff)) {
    const { url, warnings } = await showInDashboard(baton.config, id);
    return [`Handoff ${id} is open for the user's review at ${url}.`, whatFollows(handoff), ...warnings];
  }
  const { command, warnings } = await launchHandoff(baton, id, { signal });
  if (target.terminal === HERE) {
    return [`Handoff ${id} is saved, not started. Tell the user to run this in a terminal:`, shellLine(command)];
  }
  const review = handoff.review ? ", where it starts after the user's review" : '';
  return [`Handoff ${id} has opened in ${target.terminal}${review}.`, whatFollows(handoff), ...warnings];
}

export const sessionHandoff = defineTool({
  name: 'session_handoff',
  description:
    'Hand this session off: Baton writes a brief of it, lets the user review that, and starts a new session on it. ' +
    'Without `split` the new session replaces this one, as when your context is nearly full. With `split`, which only ' +
    'the user may ask for, it runs beside you and you keep the focus.',
  readOnly: false,
  input,
  async run(given, call) {
    const { baton, signal } = call;
    const origin = await callingPane(baton);
    const asked = optionsOf(given);
    // With no pane to split, the dock is the place where both can run.
    const options = origin ? asked : { ...asked, split: asked.terminal && asked.split };
    const handoff = await draftAsAsked(baton, await sessionNamed(call, given.session), {
      // Only the model says that the user typed `--yes`, so it skips the questions but never the countdown.
      options: { ...options, yes: false },
      agentArgs: [],
      origin,
      fallback: await nearestPlace(baton, origin),
      byPerson: given.words !== undefined && !options.yes,
      countdown: !options.review,
    });
    if (given.notes?.trim()) await addNotes(baton, handoff, given.notes);
    signal.throwIfAborted();
    return (await start(call, handoff, options)).join('\n');
  },
});
