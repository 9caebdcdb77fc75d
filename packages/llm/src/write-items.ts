import {
  asFields,
  asList,
  asString,
  codeOf,
  head,
  parseJson,
  plural,
  WRITTEN_SECTIONS,
  type WrittenItem,
} from '@baton/session';
import { call, estimateTokens, type Model, modelFailure, type Prompt, type Usage } from './model.ts';
import { type BriefAim, briefPrompt, ownBriefPrompt } from './prompts.ts';

/** A model whose window is smaller than Baton was told refuses a part, which is then halved down to this. */
const MIN_PART_TOKENS = 1000;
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
  return { items, usage };
}

function requireItems(model: Model, written: Written): Written {
  if (written.items.length === 0) throw modelFailure(model, 'the reply had no notes in it');
  return written;
}

/** The first entries that fit, and at least the start of one. */
function firstPart(entries: string[], maxTokens: number): string[] {
  let tokens = 0;
  const end = entries.findIndex((entry) => {
    tokens += estimateTokens(entry) + 1;
    return tokens > maxTokens;
  });
  if (end === -1) return entries;
  return end > 0 ? entries.slice(0, end) : entries.slice(0, 1).map((entry) => head(entry, maxTokens));
}

const addUsage = (a: Usage | undefined, b: Usage | undefined): Usage | undefined =>
  a && b ? { inputTokens: a.inputTokens + b.inputTokens, outputTokens: a.outputTokens + b.outputTokens } : (a ?? b);

/** Has a model read a transcript: in one call or, if it exceeds the window, part by part with its notes so far. */
export async function writeItems(model: Model, aim: BriefAim, entries: string[], watching: Watching): Promise<Written> {
  const { inputTokens, outputTokens } = model.limits;
  let written: Written = { items: [] };
  let window = inputTokens - outputTokens;
  let rest = entries;
  for (let number = 1; rest.length > 0; ) {
    const promptFor = (part: string[]): Prompt => briefPrompt(aim, written.items, part.join('\n\n'), outputTokens);
    const frame = promptFor([]);
    const room = Math.max(window - estimateTokens(frame.instructions + frame.text), MIN_PART_TOKENS);
    const part = firstPart(rest, room);
    const parts = number + Math.ceil(estimateTokens(rest.slice(part.length).join('\n\n')) / room);
    const used = written.usage
      ? `, ${plural(written.usage.inputTokens + written.usage.outputTokens, 'token')} used`
      : '';
    const step = `${model.name} is reading ${parts === 1 ? 'the session' : `part ${number} of ${parts}`}${used}`;
    try {
      const { items, usage } = await askForItems(model, promptFor(part), step, watching);
      // A part may hold nothing worth a note, and that must not wipe out the notes so far.
      written = { items: items.length > 0 ? items : written.items, usage: addUsage(written.usage, usage) };
      rest = rest.slice(part.length);
      number++;
    } catch (error) {
      const sent = estimateTokens(part.join(''));
      if (codeOf(error) !== 'model_overflow' || sent <= MIN_PART_TOKENS) throw error;
      window += Math.floor(sent / 2) - room;
    }
  }
  return requireItems(model, written);
}

/** Has an agent write about the conversation that it is in. `messages` are those that it may cite. */
export async function writeOwnItems(
  agent: Model,
  aim: BriefAim,
  messages: string[],
  watching: Watching,
): Promise<Written> {
  const prompt = ownBriefPrompt(aim, messages.join('\n'), agent.limits.outputTokens);
  return requireItems(
    agent,
    await askForItems(agent, prompt, `${agent.name} is writing in a fork of the session`, watching),
  );
}
