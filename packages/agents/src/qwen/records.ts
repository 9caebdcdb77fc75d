import { asFields, asList, asNumber, asString, type Fields, type Json, type SessionMeta } from '@baton/session';
import { apiErrorNotice, notice } from '../shared/notices.ts';
import type { Row, Said } from '../shared/row-log.ts';
import { callOf, endingOf } from './tools.ts';

type Memo = Record<string, Json>;

/** They name a parent, but nothing follows on from them. */
const BESIDE_THE_CHAIN = /^session_(?:artifact|sources)_/;
/** Requests on the side, such as for a title, have ids of other forms. */
const TURN_ID = /^[\w-]+#{8}\d+$/;
/** What the model is told after a summary. */
const RESUME_TRAILER = '\n\nResume the prior task using the summary above.';
const ANSWERS = 'User has provided the following answers:';
const ANSWER = /^\*\*(.+?)\*\*: ([\s\S]+)/;

const partsOf = (content: unknown): Fields[] => asList(asFields(content).parts).map(asFields);

const textOf = (content: unknown): string =>
  partsOf(content)
    .flatMap(({ text, thought }) => (!thought && asString(text)) || [])
    .join('');

function prompt(record: Fields, at: number): Said[] {
  // The message is what the model got, with a command's expansion and whatever hooks added.
  const text = asString(asFields(record.systemPayload).displayText) || textOf(record.message);
  if (!text.trim()) return [];
  const isTyped = (record.provenance ?? 'real_user') === 'real_user';
  return [isTyped ? { kind: 'user', at, text } : notice('info', text, at)];
}

function reply(record: Fields, at: number): Row {
  const text = textOf(record.message);
  const calls = partsOf(record.message).flatMap((part) =>
    part.functionCall ? callOf(asFields(part.functionCall), at) : [],
  );
  const meta: SessionMeta = {
    model: asString(record.model),
    contextTokens: asNumber(asFields(record.usageMetadata).promptTokenCount),
    contextWindow: asNumber(record.contextWindowSize),
  };
  return { meta, messages: text.trim() ? [{ kind: 'assistant', at, text }, ...calls] : calls };
}

function answersIn(output: string, at: number): Said[] {
  if (!output.startsWith(ANSWERS)) return [];
  return output.split(/\n(?=\*\*)/).flatMap((part): Said[] => {
    const [, replyTo, text] = ANSWER.exec(part) ?? [];
    return text ? [{ kind: 'user', at, text: text.trim(), replyTo }] : [];
  });
}

function results(record: Fields, at: number): Row {
  const responses = partsOf(record.message).flatMap((part) =>
    part.functionResponse ? [asFields(part.functionResponse)] : [],
  );
  const endings = responses.map((response) => endingOf(response, asFields(record.toolCallResult)));
  const asked = endings.filter((_, index) => responses[index]?.name === 'ask_user_question');
  return { endings, messages: asked.flatMap(({ text }) => answersIn(text, at)) };
}

/** A failed request leaves no trace but its telemetry, once for each attempt. */
function failure(event: Fields, at: number, memo: Memo): Said[] {
  const isOfTurn = TURN_ID.test(asString(event.prompt_id) ?? '') && !event.subagent_name;
  if (event['event.name'] !== 'qwen-code.api_error' || !isOfTurn || memo.hasFailed) return [];
  memo.hasFailed = true;
  return [apiErrorNotice(at, asString(event.error_message) ?? 'The request failed', `${asNumber(event.status_code)}`)];
}

function system(subtype: unknown, payload: Fields, at: number, memo: Memo): Row {
  switch (subtype) {
    case 'custom_title':
      return { meta: { title: asString(payload.customTitle) } };
    case 'chat_compression': {
      const [text = '', trailer] = textOf(asList(payload.compressedHistory)[0]).split(RESUME_TRAILER);
      const meta = { contextTokens: asNumber(asFields(payload.info).newTokenCount) };
      // A fast compression only trims outputs, and the history still starts with the first prompt.
      const isSummary = trailer !== undefined || text.includes('<state_snapshot>');
      return { meta, messages: isSummary ? [{ kind: 'summary', of: 'compaction', at, text }] : [] };
    }
    case 'ui_telemetry':
      return { messages: failure(asFields(payload.uiEvent), at, memo) };
    default:
      return {};
  }
}

function contentOf(record: Fields, at: number, memo: Memo): Row | undefined {
  if (record.type === 'system') return system(record.subtype, asFields(record.systemPayload), at, memo);
  memo.hasFailed = false;
  if (record.type === 'user') return { messages: prompt(record, at) };
  if (record.type === 'assistant') return reply(record, at);
  return record.type === 'tool_result' ? results(record, at) : undefined;
}

export function read(record: Fields, at: number, memo: Memo): Row | undefined {
  if (BESIDE_THE_CHAIN.test(asString(record.subtype) ?? '')) return {};
  const row = contentOf(record, at, memo);
  if (!row) return undefined;
  memo.cwd ??= asString(record.cwd) ?? null;
  const meta: SessionMeta = { cwd: asString(memo.cwd), branch: asString(record.gitBranch), ...row.meta };
  const forkOf = asString(asFields(record.forkedFrom).sessionId);
  if (forkOf) meta.parent = { kind: 'fork', id: forkOf };
  return {
    ...row,
    meta,
    id: asString(record.uuid),
    parent: record.parentUuid === null ? null : asString(record.parentUuid),
  };
}
