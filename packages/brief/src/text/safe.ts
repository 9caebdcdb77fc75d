import { printable } from '@baton/session';
import { memoized } from './memo.ts';

/** Claude Code and Gemini CLI attach the file that follows an `@`, unless a backslash comes before it. */
const AT_SIGN = /(?<!\\)@(?=[^\s,;!?()[\]{}'`])/g;
const ATTACHMENT = /(?<!\\)@(?:"([^"\n]{1,4096})"|([^\s,;!?()[\]{}"'`]{1,4096}))/g;
/** The wrappers that agents put around injected text, by which they and their readers would drop part of a prompt. */
const WRAPPER = /<(\/?(?:system|command|local-command|bash|ide|task|user|environment|session|turn)[-_][a-z_-]{1,30})>/g;
const SOURCE_TAG = /\[((?:[0-9a-z]{1,12}:)?m\d{1,12})\]/g;
const FENCE_LINE = /^\s*(?:`{3,}|~{3,})[\w+#.-]*$/;
const RULE_LINE = /^\s*(?:-+|=+)$/;
/** A heading or a fence, also inside quotes and list items. */
const BLOCK_START = /^((?:[ >*+-]|\d{1,9}[.)]){0,200})(#{1,6}(?= |$)|`{3}|~{3})/;
const SPEAKER = /^(\W{0,200}(?:User|Agent)\b[^:\n]{0,40}):/i;

/** Takes from session text whatever a target or a reader of briefs would act on. */
export function inert(text: string): string {
  return printable(text)
    .replace(/[\u2028\u2029]/g, '\n')
    .replace(/\b(Handoff|Report): (?=h_)/g, '$1 ')
    .replace(WRAPPER, '‹$1›');
}

/** Session text as lines of a brief. None of them can open a section or a fence, or pose as a tag or a speaker. */
export const safeLines = memoized((text): readonly string[] =>
  inert(text)
    .replaceAll('\t', '  ')
    .replace(SOURCE_TAG, '($1)')
    .split('\n')
    .map((line) => line.trimEnd())
    .filter((line) => !FENCE_LINE.test(line) && !RULE_LINE.test(line))
    .map((line) => line.replace(BLOCK_START, '$1\\$2').replace(SPEAKER, '$1\\:')),
);

export const escapeAtSigns = (text: string): string => text.replace(AT_SIGN, '\\@');

export const withoutEscapes = (text: string): string => text.replace(/\\(?=[@#:])/g, '');

/** The paths that a target would attach, if they exist. */
export function attachmentsIn(text: string): string[] {
  const paths = [...text.matchAll(ATTACHMENT)].map(([, quoted, bare = '']) => quoted ?? bare.replace(/[.:]$/, ''));
  return [...new Set(paths)].filter(Boolean);
}
