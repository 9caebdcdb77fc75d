import { findProgram } from '@baton/agents';
import type { DraftEdit } from '@baton/contract';
import type { HandoffRow } from '@baton/store';
import { isCancel, select, text } from '@clack/prompts';
import type { Baton } from '../../baton.ts';
import { editDraft } from '../../handoffs/drafts/edit-draft.ts';
import { cancelWriter, pendingWriter, requestWriter } from '../../handoffs/drafts/wanted-writer.ts';
import { findHandoff } from '../../handoffs/handoff-status.ts';
import { asCaller } from '../../handoffs/launch/launch-environment.ts';
import { limitOf, limitSentence } from '../../sessions/agent-limits.ts';
import { agentsByUse } from '../../sessions/agents-by-use.ts';

/** An edit, nothing to change, or the user's wish to stop. */
type Answer = DraftEdit | undefined | 'cancel';

async function askAgent(baton: Baton, handoff: HandoffRow): Promise<Answer> {
  const caller = asCaller(baton, handoff);
  const installed = agentsByUse(caller).filter((agent) => findProgram(agent, caller.host));
  if (installed.length < 2) return undefined;
  const agent = await select({
    message: 'Hand off to which agent?',
    options: installed.map(({ name, label }) => {
      const limit = limitOf(baton, name);
      return { value: name, label: limit ? limitSentence(baton, limit) : label };
    }),
    initialValue: handoff.target.agent,
  });
  return isCancel(agent) ? 'cancel' : { kind: 'target', agent };
}

async function askGoal(): Promise<Answer> {
  const goal = await text({ message: 'What should it do?', placeholder: 'Enter alone: continue the open work' });
  if (isCancel(goal)) return 'cancel';
  return goal?.trim() ? { kind: 'shape', goal } : undefined;
}

/** Asks for what the request left out, saving each answer. Resolves to false if the user cancels. */
export async function askQuestions(baton: Baton, asked: HandoffRow): Promise<boolean> {
  const { id } = asked;
  const questions = asked.questions?.filter((question) => question !== 'writer') ?? [];
  if (questions.length === 0) return true;
  // The answers decide who writes and to what end, so nobody writes before they are in.
  const writer = pendingWriter(baton, id);
  cancelWriter(baton, id);
  for (const question of questions) {
    const edit = await (question === 'agent' ? askAgent(baton, asked) : askGoal());
    if (edit === 'cancel') return false;
    const current = findHandoff(baton, id);
    baton.store.handoffs.update(id, { questions: current.questions?.filter((other) => other !== question) });
    if (edit) await editDraft(baton, id, { version: current.version, edit });
  }
  if (writer) requestWriter(baton, findHandoff(baton, id), writer);
  return true;
}
