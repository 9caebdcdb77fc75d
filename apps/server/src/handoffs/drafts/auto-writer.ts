import type { Writer } from '@baton/contract';
import { MAX_RECORD_TOKENS } from '@baton/llm';
import { plural } from '@baton/session';
import type { IndexedSession } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { agentNamed } from '../../machine/agents.ts';
import { parseModelName } from '../../machine/model-name.ts';
import { choiceOf, chooseWritingModel, type ModelChoice, problemWith } from '../../models/choose-model.ts';
import { destinationOf } from '../../models/model-status.ts';
import { limitOf } from '../../sessions/agent-limits.ts';

export interface WriterPlan {
  writer: Exclude<Writer, 'rules'>;
  /** It also writes if `self` fails. As the caller had it: the process that runs the job may have another environment. */
  model?: ModelChoice;
}

export interface Subject {
  session: IndexedSession;
  at?: number;
  /** The brief covers other sessions too. */
  hasOthers?: boolean;
  /** The agent that gets the brief. */
  target?: string;
}

export function whyNoFork({ session, at, hasOthers }: Subject): string | undefined {
  if (hasOthers) return 'it knows only one of the sessions';
  if (at !== undefined) return `it would see what came after message ${at}`;
  if (session.gone) return 'it has deleted the session';
  return session.parentKind === 'subagent' ? "a subagent's run cannot be forked" : undefined;
}

function canAnswer(baton: Baton, choice: ModelChoice): boolean {
  const name = parseModelName(baton, choice.name);
  return !problemWith(baton, choice) && !(name.kind === 'agent' && limitOf(baton, name.agent.name)?.reached);
}

/** The source's own agent, else the model in Settings, else the target as the model. Undefined leaves it to the rules. */
export function autoPlan(baton: Baton, subject: Subject): WriterPlan | undefined {
  const { session, target } = subject;
  const models = [chooseWritingModel(baton) ?? [], target ? choiceOf(baton, target) : []].flat();
  const model = models.find((choice) => canAnswer(baton, choice));
  if (!whyNoFork(subject) && canAnswer(baton, choiceOf(baton, session.agent))) return { writer: 'self', model };
  return model && { writer: 'model', model };
}

const ALWAYS = "With Always, a brief is written by its session's agent, else by your model or the next agent.";

/** Names everyone who may be shown the session, so that an answer covers the fallback too. */
export function consentQuestion(baton: Baton, { session }: Subject, { writer, model }: WriterPlan): string {
  const size = `Up to ${plural(MAX_RECORD_TOKENS, 'token')} of the session`;
  const toModel = model && `go to ${destinationOf(baton, model)}, with secrets masked.`;
  if (writer === 'model') {
    const name = baton.agents.find((agent) => agent.name === model?.name)?.label ?? model?.name;
    return `Have ${name} write a better brief? ${size} ${toModel} ${ALWAYS}`;
  }
  const { label } = agentNamed(baton, session.agent);
  const length = session.contextTokens ? ` (about ${plural(session.contextTokens, 'token')})` : '';
  const fallback = model && model.name !== session.agent ? ` If that fails, ${size.toLowerCase()} ${toModel}` : '';
  return `Have ${label} write a better brief? It rereads a copy of the session${length}, on your quota.${fallback} ${ALWAYS}`;
}
