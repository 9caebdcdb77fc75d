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
import { apiErrorNotice } from '../shared/notices.ts';
import { typedCommand } from './slash-commands.ts';
import type { StoredMessage, StoredRecord } from './stored.ts';
import { actionOf, answersIn, resultOf } from './tools.ts';

const RUN_BY_USER = 'The following tool was executed by the user';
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
export const plainText = (parts: Fields[]): string =>
  parts
    .flatMap((part) => (part.type === 'text' && !part.synthetic && !part.ignored ? (asString(part.text) ?? []) : []))
    .join('\n');

export const announcesUserCommand = (parts: Fields[]): boolean =>
  parts.some((part) => part.synthetic && part.text === RUN_BY_USER);

export function promptPieces({ id, created: at }: StoredMessage, parts: Fields[]): Piece[] {
  const subtask = parts.find((part) => part.type === 'subtask');
  const text = plainText(parts) || (asString(subtask?.prompt) ?? '');
  const images = imagesIn(parts).length;
  if (text.trim() === '' && images === 0) return [];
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
  const name = asString(part.tool) ?? 'tool';
  const found = actionOf(name, state);
  const action = found.type === 'run' && flags.byUser ? ({ ...found, byUser: true } as const) : found;
  const text = callText(action, asFields(state.input));
  const result = resultOf(action, state, pointer);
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
  const notice: Piece[] = data.error ? [['!', noticeOf(asFields(data.error), ended)]] : [];
  if (data.summary === true) {
    const text = plainText(fieldsOf(parts));
    return data.finish && !data.error ? [['', { kind: 'summary', of: 'compaction', at, text }]] : notice;
  }

  const aborted = notice.length > 0;
  const pieces = parts.flatMap(({ id: partId, data: part = {} }, index): Piece[] => {
    if (part.type === 'tool')
      return callPieces(`/${index}`, part, { message: id, part: partId }, at, { byUser, aborted });
    const text = plainText([part]);
    const started = asTime(asFields(part.time).start) ?? at;
    return text.trim() ? [[`/${index}`, { kind: 'assistant', at: started, text, ...(aborted && { aborted }) }]] : [];
  });
  return [...pieces, ...notice];
}
