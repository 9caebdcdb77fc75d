import { excerptDiff, type Message, type MessageOf, type Turn } from '@baton/session';
import { WORDING } from '../phrase/wording.ts';
import { createVault, fillSlots, type Secret } from '../secrets/vault.ts';
import { concealEnds, keepEnds } from '../text/cut.ts';
import { inert } from '../text/safe.ts';
import { countTokens, withinTokens } from '../text/tokens.ts';
import { type Flat, flatten, note } from './flatten.ts';
import { latestMessages, type Window } from './window.ts';

const MAX_BRIEF_PART_TOKENS = 10_000;
const MIN_BRIEF_PART_TOKENS = 500;
const BRIEF_SHARE = 0.25;
/** The most of a transcript that a summary or any one message may take. */
const MESSAGE_SHARE = 0.35;
/** Kept for the latest outputs even when the turns alone would fill the budget. */
const OUTPUT_SHARE = 0.1;
const RESERVED_OUTPUTS = 3;
/** Covers the blank line between two parts, and a token that forms across it. */
const JOINT_TOKENS = 2;
const MAX_SCANNED_OUTPUT_CHARS = 100_000;

const NO_REPLY = note('the session ended before a reply');

export interface TranscriptRequest {
  live: Iterable<Message>;
  /** Called only when the summary is encrypted. */
  history: () => Iterable<Message>;
  /** Called only for the outputs that are kept. */
  wholeOutput: (message: MessageOf<'tool'>) => string | undefined;
  /** Those that the draft found. One may stand bare in a kept message, far from what gave it away. */
  secrets?: Secret[];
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
  { role: 'assistant', text: WORDING.acknowledgement },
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

/** What is left to spend, and what has been cut so far. */
interface Packing {
  room: number;
  left: number;
  cut: Transcript['cut'];
  mask(text: string): string;
}

function take(message: Message, packing: Packing, reserve: number): Flat | undefined {
  const flat = flatten(message, packing.mask);
  const text = withinTokens(flat.text, Math.floor(packing.room * MESSAGE_SHARE), keepEnds);
  const cost = countTokens(text) + JOINT_TOKENS;
  if (text === '' || cost > packing.left - reserve) return undefined;
  packing.left -= cost;
  packing.cut.droppedMessages--;
  return { ...flat, text };
}

/** The latest messages that fit beside the latest few outputs, newest first. */
function takeLatest(messages: Message[], packing: Packing, maxToolOutput: number): Flat[] {
  const outputs = messages
    .flatMap((message) => (message.kind === 'tool' && message.result?.output) || [])
    .slice(-RESERVED_OUTPUTS);
  const wanted = outputs.reduce((sum, output) => sum + Math.min(countTokens(output), maxToolOutput), 0);
  const reserve = Math.min(wanted, Math.floor(packing.room * OUTPUT_SHARE));
  const taken: Flat[] = [];
  for (const message of messages.toReversed()) {
    const flat = take(message, packing, reserve);
    if (!flat) break;
    taken.push(flat);
  }
  return taken;
}

function outputOf(call: MessageOf<'tool'>, { wholeOutput }: TranscriptRequest): string {
  const { action, result } = call;
  if (action.type === 'edit' && result?.outcome === 'ok' && action.diff) return excerptDiff(action.diff);
  const isPartial = result?.totalLines !== undefined || result?.output === '';
  return (isPartial ? wholeOutput(call) : undefined) ?? result?.output ?? '';
}

function addOutputs(newestFirst: Flat[], packing: Packing, request: TranscriptRequest): void {
  let isFull = request.maxToolOutput === 0;
  for (const flat of newestFirst) {
    if (!flat.call) continue;
    const whole = isFull
      ? ''
      : inert(concealEnds(outputOf(flat.call, request), MAX_SCANNED_OUTPUT_CHARS, packing.mask));
    const limit = Math.min(request.maxToolOutput, packing.left - JOINT_TOKENS);
    const output = withinTokens(whole, limit, keepEnds);
    isFull ||= output !== whole && limit < request.maxToolOutput;
    if (output !== '') {
      flat.text += `\n${output}`;
      packing.left -= countTokens(output) + JOINT_TOKENS;
      if (output !== whole) packing.cut.shortenedOutputs++;
    } else if (isFull || whole !== '') packing.cut.droppedOutputs++;
  }
}

function pack({ summary, messages, total }: Window, room: number, request: TranscriptRequest): Transcript {
  const vault = createVault(request.secrets);
  const cut = { shortenedOutputs: 0, droppedOutputs: 0, droppedMessages: total };
  const packing: Packing = { room, left: room, cut, mask: (text) => fillSlots(vault.conceal(text)).trim() };
  const lead = summary && take(summary, packing, 0);
  const latest = takeLatest(messages, packing, request.maxToolOutput);
  addOutputs(latest, packing, request);

  // A secret that was recognised in an old message may stand bare in a newer one, which was read first.
  const kept = [...(lead ? [lead] : []), ...latest.reverse()].map(({ role, text }) => ({
    role,
    text: fillSlots(vault.concealKnown(text)),
  }));
  const turns = kept.length > 0 ? toTurns([{ role: 'user', text: opening(cut.droppedMessages) }, ...kept]) : [];
  return { turns, tokens: turns.reduce((sum, turn) => sum + countTokens(turn.text), 0), cut };
}

/** The live context as plain turns. Old outputs go before old turns do, and the latest summary stays. */
export function fitTranscript(request: TranscriptRequest): Transcript {
  const limit = request.budget - request.briefTokens - countTokens(WORDING.acknowledgement);
  let room = limit - countTokens(`${opening(Number.MAX_SAFE_INTEGER)}\n\n${NO_REPLY}`);
  const window = latestMessages(request.live, request.history, room);
  // The parts' counts add up to nearly the whole's. Where they fall short, the difference comes off the room.
  for (;;) {
    const transcript = pack(window, room, request);
    if (transcript.tokens <= limit || transcript.turns.length === 0) return transcript;
    room -= transcript.tokens - limit;
  }
}
