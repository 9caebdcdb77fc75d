import { type BriefDraft, mergeWritten, recordOf } from '@baton/brief';
import { type BriefAim, type Usage, type Watching, type Written, writeItems, writeOwnItems } from '@baton/llm';
import { BatonError, messageOf, plural, type WrittenItem } from '@baton/session';
import type { Baton } from '../baton.ts';
import { type Subject, type WriterPlan, whyNoFork } from '../handoffs/drafts/auto-writer.ts';
import { agentNamed, requireProgram } from '../machine/agents.ts';
import { askingAgent, limitsIn, openModel } from '../models/choose-model.ts';
import { createRedactor } from '../sessions/redact.ts';

export type WritingTask = Subject & WriterPlan & { brief: BriefDraft };

export interface Outcome {
  /** Missing if no writer succeeded. `author` is its model, with the tokens that it used. */
  written?: { writer: WriterPlan['writer']; author: string; items: WrittenItem[] };
  failures: string[];
}

type Attempt = (baton: Baton, task: WritingTask, watching: Watching) => Promise<Written & { by: string }>;

/** The offline brief at a size, which is all that a model is shown of the session. */
const aimOf = (brief: BriefDraft): BriefAim => ({ budget: brief.budget, record: (tokens) => recordOf(brief, tokens) });

const bySelf: Attempt = async (baton, task, watching) => {
  const { session, brief } = task;
  const agent = agentNamed(baton, session.agent);
  const obstacle = whyNoFork(task);
  if (obstacle) throw new BatonError('no_fork', `${agent.label} cannot write this draft: ${obstacle}.`);
  requireProgram(agent, baton.host);
  const fork = { id: session.id, file: session.file, cwd: session.cwd ?? baton.config.home };
  const model = askingAgent(baton, agent, { fork }, task.model?.limits ?? limitsIn(baton));
  return { ...(await writeOwnItems(model, aimOf(brief), watching)), by: model.name };
};

const byModel: Attempt = async (baton, { brief, model: choice }, watching) => {
  const model = openModel(baton, choice);
  return { ...(await writeItems(model, aimOf(brief), watching)), by: model.name };
};

const ATTEMPTS = { self: bySelf, model: byModel };

const orderFor = ({ writer, model }: WriterPlan): WriterPlan['writer'][] =>
  writer === 'self' && model ? ['self', 'model'] : [writer];

const tokensUsed = (usage: Usage | undefined): string =>
  usage ? ` (${plural(usage.inputTokens, 'token')} in, ${usage.outputTokens.toLocaleString('en-US')} out)` : '';

/** Tries the writer and then its fallbacks. It rejects only if aborted. */
export async function runWriters(baton: Baton, task: WritingTask, watching: Watching): Promise<Outcome> {
  const failures: string[] = [];
  for (const writer of orderFor(task)) {
    try {
      const { items, usage, by } = await ATTEMPTS[writer](baton, task, watching);
      // It throws if nothing in the reply can be used, while there is still a next writer to try.
      mergeWritten(task.brief, items);
      return { written: { writer, author: by + tokensUsed(usage), items }, failures };
    } catch (error) {
      watching.signal?.throwIfAborted();
      const failure = createRedactor(task.brief.secrets).mask(messageOf(error));
      // One agent may be tried twice: in a fork, and then as the model.
      if (!failures.includes(failure)) failures.push(failure);
    }
  }
  return { failures };
}
