import { type BriefDraft, mergeWritten, recordOf } from '@baton/brief';
import type { Writer } from '@baton/contract';
import { type BriefAim, type Usage, type Watching, type Written, writeItems, writeOwnItems } from '@baton/llm';
import { BatonError, messageOf, plural, type WrittenItem } from '@baton/session';
import type { IndexedSession } from '@baton/store';
import type { Baton } from '../baton.ts';
import { agentNamed, requireProgram } from '../machine/agents.ts';
import { readSettings } from '../machine/settings.ts';
import { askingAgent, chooseWritingModel, limitsIn, type ModelChoice, openModel } from '../models/choose-model.ts';
import { createRedactor } from '../sessions/redact.ts';
import { FALLBACK } from './fallback.ts';

export interface WritingTask {
  session: IndexedSession;
  brief: BriefDraft;
  at?: number;
  writer: Writer;
  model?: ModelChoice;
}

export interface Outcome {
  /** The one that really wrote. */
  writer: Writer;
  items: WrittenItem[];
  note: string | null;
}

type Attempt = (baton: Baton, task: WritingTask, watching: Watching) => Promise<Written & { by: string }>;

/** The offline brief at a size, which is all that a model is shown of the session. */
const aimOf = (brief: BriefDraft): BriefAim => ({ budget: brief.budget, record: (tokens) => recordOf(brief, tokens) });

function whyNoFork({ session, at }: WritingTask): string | undefined {
  if (at !== undefined) return `it would see what came after message ${at}`;
  if (session.gone) return 'it has deleted the session';
  return session.parentKind === 'subagent' ? "a subagent's run cannot be forked" : undefined;
}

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

function orderFor({ writer, model }: WritingTask): (keyof typeof ATTEMPTS)[] {
  if (writer === 'rules') return [];
  return writer === 'self' && model ? ['self', 'model'] : [writer];
}

const tokensUsed = (usage: Usage | undefined): string =>
  usage ? ` (${plural(usage.inputTokens, 'token')} in, ${usage.outputTokens.toLocaleString('en-US')} out)` : '';

/** `reasons` say why no other writer wrote it, if one was asked. */
export const byRules = (reasons: string[]): Outcome => ({
  writer: 'rules',
  items: [],
  note: reasons.length > 0 ? [`${FALLBACK} the rules.`, ...reasons].join(' ') : null,
});

/** Tries the writer and then its fallbacks. It rejects only if aborted. */
export async function runWriters(baton: Baton, task: WritingTask, watching: Watching): Promise<Outcome> {
  const reasons: string[] = [];
  for (const writer of orderFor(task)) {
    try {
      const { items, usage, by } = await ATTEMPTS[writer](baton, task, watching);
      // It throws if nothing in the reply can be used, while there is still a next writer to try.
      mergeWritten(task.brief, items);
      const lead = `${reasons.length > 0 ? FALLBACK : 'Written by'} ${by}${tokensUsed(usage)}.`;
      return { writer, items, note: [lead, ...reasons].join(' ') };
    } catch (error) {
      watching.signal?.throwIfAborted();
      reasons.push(createRedactor(task.brief.secrets).mask(messageOf(error)));
    }
  }
  return byRules(reasons);
}

/** For a brief that is not a stored draft, such as a child's report. */
export async function writeBrief(
  baton: Baton,
  request: Pick<WritingTask, 'session' | 'brief' | 'at'> & { writer?: Writer },
  watching: Watching = {},
): Promise<{ brief: BriefDraft; writer: Writer; note: string | null }> {
  const task = {
    ...request,
    writer: request.writer ?? readSettings(baton.store).writer,
    model: chooseWritingModel(baton),
  };
  const { items, writer, note } = await runWriters(baton, task, watching);
  return { brief: writer === 'rules' ? request.brief : mergeWritten(request.brief, items), writer, note };
}
