import {
  asFields,
  asList,
  asString,
  codeOf,
  parseJson,
  plural,
  WRITTEN_SECTIONS,
  type WrittenItem,
} from '@baton/session';
import { call, estimateTokens, type Model, modelFailure, type Prompt, type Usage } from './model.ts';
import { type BriefAim, briefPrompt, ownBriefPrompt } from './prompts.ts';

export const MAX_RECORD_TOKENS = 25_000;
/** A model whose window is smaller than Baton was told refuses the record, which is then halved down to this. */
const MIN_RECORD_TOKENS = 500;
/** The rest is for the instructions, and for vendors that count more tokens than Baton does. */
const WINDOW_SHARE = 0.6;
/** An agent's context may be nearly full, so it gets only enough of the record to cite from. */
const GUIDE_TOKENS = 3000;
const PROGRESS_STEP_CHARS = 2000;

export interface Written {
  items: WrittenItem[];
  /** Missing if the model did not say. */
  usage?: Usage;
}

export interface Watching {
  signal?: AbortSignal;
  onProgress?(text: string): void;
}

function toItem(value: unknown): WrittenItem[] {
  const fields = asFields(value);
  const section = WRITTEN_SECTIONS.find((name) => name === asString(fields.section)?.toLowerCase());
  const text = asString(fields.text)?.trim();
  const sources = [fields.sources].flat().map((source) => Number(String(source).replace(/^\[?m|\]$/g, '')));
  return section && text ? [{ section, text, sources: sources.filter(Number.isInteger) }] : [];
}

/** Models wrap JSON in a code fence or a sentence, however they are asked. Undefined if there is none. */
export function parseItems(reply: string): WrittenItem[] | undefined {
  const between = (start: number, close: string): unknown =>
    parseJson(reply.slice(start, reply.lastIndexOf(close) + 1));
  const list =
    asFields(between(reply.search(/\{\s*"items"/), '}')).items ??
    asFields(between(reply.indexOf('{'), '}')).items ??
    between(reply.search(/\[\s*\{/), ']');
  return Array.isArray(list) ? asList(list).flatMap(toItem) : undefined;
}

async function askForItems(model: Model, prompt: Prompt, step: string, watching: Watching): Promise<Written> {
  const { signal, onProgress } = watching;
  onProgress?.(step);
  let received = 0;
  let reported = 0;
  const onText = (text: string): void => {
    received += text.length;
    if (received - reported < PROGRESS_STEP_CHARS) return;
    reported = received;
    onProgress?.(`${step}, ${plural(received, 'character')} written`);
  };
  const { text, usage } = await call(model, prompt, { signal, onText });
  const items = parseItems(text);
  if (!items) throw modelFailure(model, 'the reply was not the list of notes that was asked for');
  if (items.length === 0) throw modelFailure(model, 'the reply had no notes in it');
  return { items, usage };
}

/** Has a model read the record in one call, so that its cost does not grow with the session. */
export async function writeItems(model: Model, aim: BriefAim, watching: Watching): Promise<Written> {
  const { inputTokens, outputTokens } = model.limits;
  for (let size = Math.min(MAX_RECORD_TOKENS, (inputTokens - outputTokens) * WINDOW_SHARE); ; ) {
    const prompt = briefPrompt(aim, Math.floor(size), outputTokens);
    try {
      return await askForItems(model, prompt, `${model.name} is reading the session`, watching);
    } catch (error) {
      size = Math.min(size, estimateTokens(prompt.text)) / 2;
      if (codeOf(error) !== 'model_overflow' || size < MIN_RECORD_TOKENS) throw error;
    }
  }
}

/** Has an agent write about the conversation that it is in. */
export function writeOwnItems(agent: Model, aim: BriefAim, watching: Watching): Promise<Written> {
  const prompt = ownBriefPrompt(aim, GUIDE_TOKENS, agent.limits.outputTokens);
  return askForItems(agent, prompt, `${agent.name} is writing in a fork of the session`, watching);
}
