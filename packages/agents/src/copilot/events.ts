import { asFields, asList, asNumber, asString, type Fields, type Json, type SessionMeta } from '@baton/session';
import { apiErrorNotice, notice } from '../shared/notices.ts';
import type { Row, Said } from '../shared/row-log.ts';
import { callOf, endingOf } from './tools.ts';

type Memo = Record<string, Json>;

const ANSWER = /^User (?:selected|responded): ([\s\S]+)/;
const FEEDBACK = /^The user rejected this tool call\. User feedback: ([\s\S]+)/;

const known = (meta: SessionMeta): SessionMeta => Object.fromEntries(Object.entries(meta).filter(([, value]) => value));

function prompt(data: Fields, at: number): Said[] {
  const text = asString(data.content) ?? '';
  const source = asString(data.source) ?? 'user';
  if (!text.trim() || source.startsWith('skill-')) return [];
  if (source === 'user' && !data.isAutopilotContinuation) return [{ kind: 'user', at, text }];
  return [notice(source.startsWith('agent-') ? 'subagent-report' : 'info', text, at)];
}

function reply(data: Fields, at: number, memo: Memo): Said[] {
  const text = asString(data.content) ?? '';
  const requests = asList(data.toolRequests).map(asFields);
  const asked = asFields(requests.find(({ name }) => name === 'ask_user')?.arguments);
  memo.question = asString(asked.question ?? asked.message) ?? null;
  const calls = requests.map((request) => callOf(request, at));
  return text.trim() ? [{ kind: 'assistant', at, text }, ...calls] : calls;
}

/** What the user says to a question, or on declining a call, is stored as the call's result. */
function result(data: Fields, at: number, memo: Memo): Row {
  const ending = endingOf(data);
  const question = asString(memo.question);
  const answer = question && ANSWER.exec(ending.text)?.[1];
  const text = answer || (ending.outcome === 'declined' && FEEDBACK.exec(ending.text)?.[1]);
  const replyTo = answer ? question : 'Allow this call?';
  return { endings: [ending], messages: text ? [{ kind: 'user', at, text, replyTo }] : [] };
}

function contentOf(type: string, data: Fields, at: number, memo: Memo): Row {
  switch (type) {
    case 'session.start':
    case 'session.resume': {
      const { cwd, branch } = asFields(data.context);
      memo.cwd ??= asString(cwd) ?? null;
      const [model, effort] = [asString(data.selectedModel), asString(data.reasoningEffort)];
      return { meta: known({ cwd: asString(memo.cwd), branch: asString(branch), model, effort }) };
    }
    case 'session.model_change':
      return { meta: { model: asString(data.newModel), effort: asString(data.reasoningEffort) } };
    case 'session.usage_record': {
      const { inputTokens, maxPromptTokens, interactionType = 'conversation-agent' } = asFields(data.usage);
      if (interactionType !== 'conversation-agent') return {};
      return { meta: known({ contextTokens: asNumber(inputTokens), contextWindow: asNumber(maxPromptTokens) }) };
    }
    case 'user.message':
      return { messages: prompt(data, at) };
    case 'assistant.message':
      return { messages: reply(data, at, memo) };
    case 'tool.user_requested':
      return { messages: [callOf(data, at, true)] };
    case 'tool.execution_complete':
      return result(data, at, memo);
    case 'session.task_complete': {
      const text = asString(data.summary);
      return { messages: text ? [{ kind: 'assistant', at, text }] : [] };
    }
    case 'session.compaction_complete': {
      const text = data.success === true && asString(data.summaryContent);
      const meta = known({ contextTokens: asNumber(data.postCompactionTokens) });
      return text ? { meta, messages: [{ kind: 'summary', of: 'compaction', at, text }] } : {};
    }
    case 'session.error': {
      const cause = `${asString(data.errorType)} ${asNumber(data.statusCode)}`;
      return { messages: [apiErrorNotice(at, asString(data.message) ?? 'The request failed', cause)] };
    }
    case 'abort':
      return { messages: [notice('interrupt', 'Interrupted by the user', at)] };
    default:
      return {};
  }
}

/** Most of its many kinds of event are about the program and not the conversation, so any other is passed over. */
export function read(event: Fields, at: number, memo: Memo): Row | undefined {
  if (typeof event.type !== 'string') return undefined;
  const data = asFields(event.data);
  // A subagent's events lie among its parent's, which gets its report as the call's result.
  if (event.agentId || data.parentToolCallId) return {};
  return { id: asString(event.id), ...contentOf(event.type, data, at, memo) };
}
