import { call, estimateTokens, type Listening, type Model, modelFailure, withoutThinking } from './model.ts';
import { answerPrompt, NOT_FOUND } from './prompts.ts';

/** Code, which stays as it is, or tags in brackets. Models also put several in one pair, and leave out the session. */
const CODE_OR_TAGS = /```[\s\S]*?(?:```|$)|`[^`\n]*`|( ?)\[((?:(?:[\w-]+:)?m\d+(?:[,;] ?)?)+)\]/g;
/** The end of a text that may still grow into a tag, or into code. */
const UNSETTLED = /\s*(?:\[[\w:,; -]*)?$/;
const INSTRUCTION_TOKENS = 500;

export interface Excerpt {
  /** Such as `w4x8tn:m12`. */
  tag: string;
  heading: string;
  text: string;
}

export type ModelAnswer =
  | { found: true; text: string; tags: string[] }
  /** `otherWords` are the model's guess at how the sessions might put it. */
  | { found: false; otherWords: string };

/** Removes each citation that names no excerpt. */
export function checkCitations(text: string, known: string[]): { text: string; tags: string[] } {
  const tags = new Set<string>();
  const resolve = (tag: string): string[] => {
    const matches = known.filter((candidate) => candidate === tag || candidate.endsWith(`:${tag}`));
    return matches.length === 1 ? matches : [];
  };
  const checked = text.replace(CODE_OR_TAGS, (code, space: string, list: string | undefined) => {
    if (list === undefined) return code;
    const valid = list.split(/[,;] ?/).flatMap(resolve);
    for (const tag of valid) tags.add(tag);
    return valid.length === 0 ? '' : space + valid.map((tag) => `[${tag}]`).join(' ');
  });
  return { text: checked, tags: [...tags] };
}

/** Passes on only what is certain to stay: no invented citation, and no sign that nothing was found. */
function checkedStream(known: string[], onText: (text: string) => void): (piece: string) => void {
  let received = '';
  let sent = '';
  return (piece) => {
    received += piece;
    const reply = withoutThinking(received).trimStart();
    if (reply.length <= NOT_FOUND.length + 2 || refusalIn(reply)) return;
    const { text } = checkCitations(reply.replace(UNSETTLED, ''), known);
    if (text.length <= sent.length || !text.startsWith(sent)) return;
    onText(text.slice(sent.length));
    sent = text;
  };
}

const refusalIn = (reply: string): RegExpExecArray | null => new RegExp(`^[*\`]*${NOT_FOUND}\\W*(.*)`).exec(reply);

function thoseThatFit({ limits }: Model, question: string, excerpts: Excerpt[]): Excerpt[] {
  let room = limits.inputTokens - limits.outputTokens - INSTRUCTION_TOKENS - estimateTokens(question);
  return excerpts.filter(({ heading, text }, index) => {
    room -= estimateTokens(heading + text);
    return room >= 0 || index === 0;
  });
}

/** `excerpts` come best first. */
export async function writeAnswer(
  model: Model,
  question: string,
  excerpts: Excerpt[],
  { signal, onText }: Listening,
): Promise<ModelAnswer> {
  const given = thoseThatFit(model, question, excerpts);
  const known = given.map(({ tag }) => tag);
  const passages = given.map(({ tag, heading, text }) => `[${tag}] ${heading}\n${text}`).join('\n\n');
  const reply = await call(model, answerPrompt(question, passages), {
    signal,
    onText: onText && checkedStream(known, onText),
  });
  const refusal = refusalIn(reply.text);
  if (refusal) return { found: false, otherWords: refusal[1] ?? '' };
  const answer = checkCitations(reply.text, known);
  if (answer.tags.length === 0) throw modelFailure(model, 'the answer cited none of the messages that it was given');
  return { found: true, ...answer };
}
