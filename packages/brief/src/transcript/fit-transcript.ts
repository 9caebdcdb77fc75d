import type { Message, MessageOf, Turn } from '@baton/session';
import { createVault, fillSlots } from '../secrets/vault.ts';
import { keepEnds } from '../text/cut.ts';
import { inert } from '../text/safe.ts';
import { countTokens, withinTokens } from '../text/tokens.ts';
import { WORDING } from '../wording.ts';
import { type Flat, flatten, note } from './flatten.ts';
import { latestMessages } from './window.ts';

const MAX_BRIEF_PART_TOKENS = 10_000;
const MIN_BRIEF_PART_TOKENS = 500;
const BRIEF_SHARE = 0.25;
/** The most of a transcript that a summary or any one message may take. */
const MESSAGE_SHARE = 0.35;
/** Kept for the latest outputs even when the turns alone would fill the budget. */
const OUTPUT_SHARE = 0.1;
/** Covers the blank line between two parts, and a token that forms across it. */
const JOINT_TOKENS = 2;
const MAX_SCANNED_OUTPUT_CHARS = 100_000;

const ACKNOWLEDGEMENT = 'I have read the brief, and will go on when you tell me to.';
const NO_REPLY = note('the session ended before a reply');

export interface TranscriptRequest {
  live: Iterable<Message>;
  /** Called only when the summary is encrypted. */
  history: () => Iterable<Message>;
  /** Called only for the outputs that are kept. */
  wholeOutput: (message: MessageOf<'tool'>) => string | undefined;
  /** For the transcript and the brief together. */
  budget: number;
  briefTokens: number;
  maxToolOutput: number;
}

export interface Transcript {
  turns: Turn[];
  tokens: number;
  cut: { shortenedOutputs: number; droppedOutputs: number; droppedMessages: number };
}

export const briefBudgetWithin = (budget: number): number =>
  Math.min(Math.max(Math.floor(budget * BRIEF_SHARE), MIN_BRIEF_PART_TOKENS), MAX_BRIEF_PART_TOKENS);

/** For a target that cannot take a prompt when it resumes. */
export const briefTurns = (text: string): Turn[] => [
  { role: 'user', text },
  { role: 'assistant', text: ACKNOWLEDGEMENT },
];

const opening = (dropped: number): string =>
  dropped > 0
    ? `${WORDING.transcriptStart}\n\n${note(`${dropped} earlier messages are left out`)}`
    : WORDING.transcriptStart;

function toTurns(parts: Turn[]): Turn[] {
  const turns: Turn[] = [];
  for (const { role, text } of parts) {
    const last = turns.at(-1);
    if (last?.role === role) last.text += `\n\n${text}`;
    else turns.push({ role, text });
  }
  return turns.at(-1)?.role === 'user' ? [...turns, { role: 'assistant', text: NO_REPLY }] : turns;
}

/** The live context as plain turns. Old outputs go before old turns do, and the latest summary stays. */
export function fitTranscript(request: TranscriptRequest): Transcript {
  const fixedTokens = [opening(1e9), NO_REPLY, ACKNOWLEDGEMENT].reduce(
    (sum, text) => sum + countTokens(text) + JOINT_TOKENS,
    0,
  );
  const room = request.budget - request.briefTokens - fixedTokens;
  const { summary, messages, total } = latestMessages(request.live, request.history, room);
  const vault = createVault();
  const clean = (text: string): string => fillSlots(vault.conceal(text)).trim();
  const cut = { shortenedOutputs: 0, droppedOutputs: 0, droppedMessages: total };

  let left = room;
  const take = (message: Message, reserve: number): Flat | undefined => {
    const flat = flatten(message, clean);
    const text = withinTokens(flat.text, Math.floor(room * MESSAGE_SHARE), keepEnds);
    const cost = countTokens(text) + JOINT_TOKENS;
    if (text === '' || cost > left - reserve) return undefined;
    left -= cost;
    cut.droppedMessages--;
    return { ...flat, text };
  };

  const lead = summary && take(summary, 0);
  const reserve = outputReserve(messages, room, request.maxToolOutput);
  const newestFirst: Flat[] = [];
  for (const message of messages.toReversed()) {
    const flat = take(message, reserve);
    if (!flat) break;
    newestFirst.push(flat);
  }

  let isFull = request.maxToolOutput === 0;
  for (const flat of newestFirst) {
    if (!flat.call) continue;
    const whole = isFull ? '' : outputOf(flat.call, request);
    const masked = inert(clean(keepEnds(whole, MAX_SCANNED_OUTPUT_CHARS)));
    const output = withinTokens(masked, Math.min(request.maxToolOutput, left - JOINT_TOKENS), keepEnds);
    isFull ||= output !== masked && left < request.maxToolOutput + JOINT_TOKENS;
    if (output === '') {
      cut.droppedOutputs += Number(isFull || masked !== '');
      continue;
    }
    flat.text += `\n${output}`;
    left -= countTokens(output) + JOINT_TOKENS;
    cut.shortenedOutputs += Number(output !== masked);
  }

  const kept = [...(lead ? [lead] : []), ...newestFirst.toReversed()];
  if (kept.length === 0) return { turns: [], tokens: 0, cut };
  // A secret that was recognised in an old message may stand bare in a newer one, which was read first.
  const masked = kept.map(({ role, text }) => ({ role, text: fillSlots(vault.concealKnown(text)) }));
  const turns = toTurns([{ role: 'user', text: opening(cut.droppedMessages) }, ...masked]);
  const tokens = turns.reduce((sum, turn) => sum + countTokens(turn.text), 0);
  const excess = tokens + countTokens(ACKNOWLEDGEMENT) + request.briefTokens - request.budget;
  if (excess <= 0) return { turns, tokens, cut };
  const live = [...(summary ? [summary] : []), ...messages];
  const smaller = fitTranscript({ ...request, live, budget: request.budget - excess });
  return { ...smaller, cut: { ...smaller.cut, droppedMessages: smaller.cut.droppedMessages + total - live.length } };
}

/** What the latest outputs would take, up to their share. */
function outputReserve(messages: Message[], room: number, maxToolOutput: number): number {
  const outputs = messages.flatMap((message) => (message.kind === 'tool' && message.result?.output) || []).slice(-3);
  const tokens = outputs.reduce((sum, output) => sum + Math.min(countTokens(output), maxToolOutput), 0);
  return Math.min(tokens, Math.floor(room * OUTPUT_SHARE));
}

function outputOf(call: MessageOf<'tool'>, { wholeOutput }: TranscriptRequest): string {
  const { action, result } = call;
  if (action.type === 'edit' && result?.outcome === 'ok' && action.diff) return action.diff;
  const isPartial = result?.totalLines !== undefined || result?.output === '';
  return (isPartial ? wholeOutput(call) : undefined) ?? result?.output ?? '';
}
