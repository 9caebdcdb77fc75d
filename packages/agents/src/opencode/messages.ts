import { basename } from 'node:path';
import {
  asFields,
  asNumber,
  asString,
  asTime,
  type Expanded,
  type Fields,
  type MessageBody,
  type NoticeBody,
} from '@baton/session';
import { callText } from '../shared/call-text.ts';
import { apiErrorNotice, notice } from '../shared/notices.ts';
import { typedWords, unwrapped } from './plugin-text.ts';
import { typedCommand } from './slash-commands.ts';
import type { StoredMessage, StoredRecord } from './stored.ts';
import { actionOf, answersIn, resultOf } from './tools.ts';

const RUN_BY_USER = 'The following tool was executed by the user';
const TASK_RESULT = /^<task id="/;
const TASK_TAGS = /<\/?(?:task|summary|task_result|task_error)(?: [^<>]*)?>/g;
const IMAGE_URL = /^data:(image\/[\w.+-]+);base64,/;

/** A skill that was typed as `/name` is stored as its whole text, then this, then what the user added. */
const SKILL_FOOTER = /\n+Base directory for this skill: (.+)\nRelative paths in this skill .*(?:\n+|$)/;

/** A part's id means that call's output. */
export type PartPointer = { message: string; part?: string };

/** `suffix` tells apart the messages that one record gives. It is the same in a fork's copy. */
export type Piece = [suffix: string, body: MessageBody];

export const imagesIn = (files: Fields[]): Expanded['images'] =>
  files.flatMap(({ url }) => {
    const [prefix, mediaType] = IMAGE_URL.exec(asString(url) ?? '') ?? [];
    return prefix && mediaType ? [{ mediaType, base64: String(url).slice(prefix.length) }] : [];
  });

export const fieldsOf = (parts: StoredRecord[]): Fields[] => parts.map(({ data }) => data ?? {});

/** Synthetic parts are sent but were not typed; ignored ones are only shown. */
const plainTexts = (parts: Fields[]): string[] =>
  parts.flatMap((part) =>
    part.type === 'text' && !part.synthetic && !part.ignored ? (asString(part.text) ?? []) : [],
  );

export const plainText = (parts: Fields[]): string => plainTexts(parts).join('\n');

export const announcesUserCommand = (parts: Fields[]): boolean =>
  parts.some((part) => part.synthetic && part.text === RUN_BY_USER);

/** A prompt in which no person typed anything: a plugin's, or the result of a task that ran in the background. */
function untypedPieces(parts: Fields[], at: number): Piece[] {
  const report = parts
    .map((part) => (part.synthetic ? (asString(part.text) ?? '') : ''))
    .find((text) => TASK_RESULT.test(text));
  if (report) return [['', notice('subagent-report', report.replace(TASK_TAGS, '').trim(), at)]];
  const text = unwrapped(plainText(parts));
  return text ? [['', notice('info', text, at)]] : [];
}

export function taskPieces({ created }: StoredMessage, parts: Fields[]): Piece[] {
  const text = unwrapped(plainText(parts));
  return text ? [['', notice('task', text, created)]] : [];
}

export function promptPieces({ id, created: at }: StoredMessage, parts: Fields[]): Piece[] {
  const subtask = parts.find((part) => part.type === 'subtask');
  const text = plainTexts(parts).map(typedWords).filter(Boolean).join('\n') || (asString(subtask?.prompt) ?? '');
  const images = imagesIn(parts).length;
  if (text.trim() === '' && images === 0) return untypedPieces(parts, at);
  const prompt = (typed: string): Piece => [
    '',
    { kind: 'user', at, text: typed, ...(images > 0 && { images, pointer: { message: id } }) },
  ];

  const footer = SKILL_FOOTER.exec(text);
  if (!footer?.[1]) return [prompt(typedCommand(text) ?? text)];
  const path = `${footer[1]}/SKILL.md`;
  const name = basename(footer[1]);
  const result = { outcome: 'ok', output: '', pointer: { message: id } } as const;
  return [
    prompt(`/${name} ${text.slice(footer.index + footer[0].length)}`.trimEnd()),
    ['s', { kind: 'tool', at, name: 'skill', text: name, action: { type: 'skill', name, path }, result }],
  ];
}

function noticeOf(error: Fields, at: number): NoticeBody {
  if (error.name === 'MessageAbortedError') return { kind: 'notice', reason: 'interrupt', at, text: 'Interrupted' };
  const { message, statusCode, responseBody } = asFields(error.data);
  const text = asString(message) ?? asString(error.name) ?? 'The request failed';
  return apiErrorNotice(at, text, `${asNumber(statusCode)} ${asString(responseBody)}`);
}

interface ReplyFlags {
  byUser: boolean;
  aborted: boolean;
}

function callPieces(suffix: string, part: Fields, pointer: PartPointer, at: number, flags: ReplyFlags): Piece[] {
  const state = asFields(part.state);
  // A call to no known tool, or with arguments that do not parse, is stored as a completed call to `invalid`.
  const isInvalid = part.tool === 'invalid';
  const name = asString(isInvalid ? asFields(state.input).tool : part.tool) ?? 'tool';
  const found = actionOf(part.tool, state);
  const action = found.type === 'run' && flags.byUser ? ({ ...found, byUser: true } as const) : found;
  const text = callText(action, asFields(state.input));
  const result = resultOf(action, isInvalid ? { ...state, status: 'error' } : state, pointer);
  const { start, end } = asFields(state.time);
  const common = { at: asTime(start) ?? at, ...(flags.aborted && ({ aborted: true } as const)) };
  return [
    [suffix, { kind: 'tool', ...common, name, text, action, result }],
    ...answersIn(state, `${name}: ${text}`).map(
      (answer, index): Piece => [`${suffix}.${index}`, { kind: 'user', at: asTime(end) ?? at, ...answer }],
    ),
  ];
}

export function replyPieces(
  { id, created: at, data = {} }: StoredMessage,
  parts: StoredRecord[],
  byUser: boolean,
): Piece[] {
  const ended = asTime(asFields(data.time).completed) ?? at;
  const ending: Piece[] = data.error ? [['!', noticeOf(asFields(data.error), ended)]] : [];
  if (data.summary === true) {
    const text = plainText(fieldsOf(parts));
    return data.finish && !data.error ? [['', { kind: 'summary', of: 'compaction', at, text }]] : ending;
  }

  const aborted = ending.length > 0;
  const pieces = parts.flatMap(({ id: partId, data: part = {} }, index): Piece[] => {
    if (part.type === 'tool')
      return callPieces(`/${index}`, part, { message: id, part: partId }, at, { byUser, aborted });
    const text = plainText([part]);
    const started = asTime(asFields(part.time).start) ?? at;
    return text.trim() ? [[`/${index}`, { kind: 'assistant', at: started, text, ...(aborted && { aborted }) }]] : [];
  });
  return [...pieces, ...ending];
}
