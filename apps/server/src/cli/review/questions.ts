import { findProgram } from '@baton/agents';
import type { DraftEdit } from '@baton/contract';
import type { HandoffRow } from '@baton/store';
import { isCancel, select, text } from '@clack/prompts';
import type { Baton } from '../../baton.ts';
import { editDraft } from '../../handoffs/drafts/edit-draft.ts';
import { requestWriter, writingOf } from '../../handoffs/drafts/wanted-writer.ts';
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
  const { handoffs } = baton.store;
  const questions = asked.questions ?? [];
  for (const [position, question] of questions.entries()) {
    const edit = await (question === 'agent' ? askAgent(baton, asked) : askGoal());
    if (edit === 'cancel') return false;
    const { id, version } = handoffs.update(asked.id, { questions: questions.slice(position + 1) }) ?? asked;
    if (!edit) continue;
    const edited = await editDraft(baton, id, { version, edit });
    // A running dashboard may have started the writer before the goal was known.
    if (question === 'goal') requestWriter(baton, id, writingOf(baton, edited)?.writer ?? edited.writer);
  }
  return true;
}
