import { BatonError, messageOf, oneLine, plural, printable, shorten } from '@baton/session';

const MAX_REASON_CHARS = 300;
/** Low for English and code, so that a request stays inside the window whichever vendor counts it. */
const BYTES_PER_TOKEN = 3;
/** How vendors and local servers say that a request exceeds the window. They share no error code. */
const OVERFLOW = [
  /context.{0,12}(?:length|window|size)/i,
  /(?:prompt|input) (?:is )?too long|too many (?:input )?tokens/i,
  /(?:maximum|max|range of|reduce the)(?: allowed)? (?:prompt |input )?length/i,
  /token count.{0,40}exceeds|exceeds the maximum number of tokens|model token limit|token limit exceeded/i,
  /request_too_large|body exceeds|\b(?:HTTP|status|error) \(?413\b|^413\b/i,
];
/** These speak of too many tokens as well, and a smaller request does not help. */
const THROTTLED = /rate.?limit|throttl|too many requests|quota|HTTP 429/i;

const isOverflow = (reason: string): boolean =>
  OVERFLOW.some((wording) => wording.test(reason)) && (!THROTTLED.test(reason) || /\b413\b/.test(reason));

export interface Prompt {
  instructions: string;
  text: string;
}

export interface Usage {
  inputTokens: number;
  outputTokens: number;
}

export interface Reply {
  text: string;
  usage?: Usage;
}

export interface Limits {
  inputTokens: number;
  outputTokens: number;
  /** For one call, with its retries. */
  seconds: number;
}

export const DEFAULT_LIMITS: Limits = { inputTokens: 128_000, outputTokens: 16_000, seconds: 300 };

export interface Listening {
  signal?: AbortSignal;
  /** Gets each piece of the reply as it comes. A model that cannot stream never calls it. */
  onText?(text: string): void;
}

export interface Model {
  /** What to call it when speaking to the user. */
  name: string;
  limits: Limits;
  /** Rejects with a reason that a user can read. Use `call`, which adds what all models have in common. */
  send(prompt: Prompt, options: Listening & { signal: AbortSignal }): Promise<Reply>;
}

export const estimateTokens = (text: string): number => Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);

export function modelFailure(model: Model, reason: string): BatonError {
  const said = shorten(oneLine(printable(reason)), MAX_REASON_CHARS).replace(/\.$/, '');
  return new BatonError(
    isOverflow(reason) ? 'model_overflow' : 'model_failed',
    said.startsWith(`${model.name} `) ? `${said}.` : `${model.name}: ${said}.`,
  );
}

/** Some local models put their reasoning in the reply itself. */
export const withoutThinking = (text: string): string => text.replace(/^\s*<think>[\s\S]*?(?:<\/think>|$)/, '');

/** One request. It rejects with the signal's reason if that aborts, and otherwise with a `BatonError`. */
export async function call(model: Model, prompt: Prompt, { signal, onText }: Listening): Promise<Reply> {
  signal?.throwIfAborted();
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), model.limits.seconds * 1000);
  try {
    const reply = await model.send(prompt, {
      signal: AbortSignal.any(signal ? [signal, timeout.signal] : [timeout.signal]),
      onText,
    });
    const text = printable(withoutThinking(reply.text)).trim();
    if (text === '') throw new Error('the reply was empty');
    return { ...reply, text };
  } catch (error) {
    signal?.throwIfAborted();
    const tooSlow = `no reply within ${plural(model.limits.seconds, 'second')}. BATON_MODEL_TIMEOUT allows more`;
    throw modelFailure(model, timeout.signal.aborted ? tooSlow : messageOf(error));
  } finally {
    clearTimeout(timer);
  }
}

/** Runs an agent's CLI once, with its own login. */
export type RunAgent = (prompt: string, signal: AbortSignal) => Promise<Reply>;

export const agentModel = (name: string, run: RunAgent, limits: Limits): Model => ({
  name,
  limits,
  send: ({ instructions, text }, { signal }) => run(`${instructions}\n\n${text}`, signal),
});
