import { briefBudgetWithin, measure } from '@baton/brief';
import type { Mode, Shape } from '@baton/contract';
import {
  DEFAULT_TOOL_OUTPUT_TOKENS,
  DEFAULT_TRANSCRIPT_TOKENS,
  MAX_BRIEF_TOKENS,
  MAX_TRANSCRIPT_TOKENS,
  MIN_BUDGET_TOKENS,
  MIN_TRANSCRIPT_TOKENS,
} from '@baton/contract/limits';
import { parseTokenCount } from '@baton/contract/token-count';
import { BatonError } from '@baton/session';
import type { Baton } from '../../baton.ts';
import { readSettings } from '../../machine/settings.ts';

const RANGES: Record<Mode, [min: number, max: number]> = {
  brief: [MIN_BUDGET_TOKENS, MAX_BRIEF_TOKENS],
  transcript: [MIN_TRANSCRIPT_TOKENS, MAX_TRANSCRIPT_TOKENS],
};

/** `source` names where it was typed. */
export function parseTokens(text: string, source: string): number {
  const tokens = parseTokenCount(text);
  if (tokens !== undefined) return tokens;
  throw new BatonError('bad_budget', `${source} takes a number of tokens, such as 4000 or 10k, not "${text}".`);
}

function fromEnvironment({ config }: Baton, suffix: string): number | undefined {
  const name = [`BATON_${suffix}`, `CASR_${suffix}`].find((candidate) => config.env[candidate]);
  return name ? parseTokens(config.env[name] ?? '', name) : undefined;
}

export function checkBudget(budget: number, mode: Mode): number {
  const [min, max] = RANGES[mode];
  if (budget >= min && budget <= max) return budget;
  const [asked, low, high] = [budget, min, max].map((tokens) => tokens.toLocaleString('en-US'));
  const more = mode === 'brief' && budget > max ? ' To send more, use the transcript mode.' : '';
  throw new BatonError(
    'bad_budget',
    `A budget of ${asked} tokens is out of range.`,
    `Choose ${low} to ${high}.${more}`,
  );
}

/** What the brief is fitted to. In transcript mode, the budget covers both parts. */
export const briefBudget = ({ mode, budget }: Pick<Shape, 'mode' | 'budget'>): number =>
  mode === 'transcript' ? briefBudgetWithin(budget) : budget;

/** Why a brief cannot be sent. One that the user has made longer than its share takes the room from the transcript. */
export const briefProblem = (text: string, budget: number): string | undefined =>
  text.trim() === '' ? 'The draft is empty. Write something, or restore a version.' : measure(text, budget).problem;

/** Fills in what was not asked for. */
export function completeShape(baton: Baton, { goal = '', mode = 'brief', ...asked }: Partial<Shape>): Shape {
  const isTranscript = mode === 'transcript';
  const budget =
    asked.budget ??
    (isTranscript
      ? (fromEnvironment(baton, 'MAX_CONTEXT_TOKENS') ?? DEFAULT_TRANSCRIPT_TOKENS)
      : readSettings(baton.store).budget);
  const maxToolOutput = asked.maxToolOutput ?? fromEnvironment(baton, 'MAX_TOOL_OUTPUT') ?? DEFAULT_TOOL_OUTPUT_TOKENS;
  return { goal, mode, budget: checkBudget(budget, mode), maxToolOutput };
}
