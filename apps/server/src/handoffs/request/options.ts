import type { Placement, Shape } from '@baton/contract';
import { usageError } from '@baton/session';
import type { Config } from '../../config.ts';
import { identifiedPane, ownPane } from '../../machine/panes.ts';
import { parseTokens } from '../drafts/budget.ts';

const SIDES = ['left', 'right', 'up', 'down'] as const;

export interface TargetOptions {
  to?: string;
  model?: string;
  effort?: string;
  budget?: string;
  maxContextTokens?: string;
  maxToolOutput?: string;
  cwd?: string;
  worktree?: boolean;
  terminal?: string;
  split?: string;
  tab?: boolean;
  window?: boolean;
  replace?: boolean;
  background?: boolean;
}

export function wholeNumber(text: string, flag: string, min = 1, max = Number.MAX_SAFE_INTEGER): number {
  const number = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
  if (number >= min && number <= max) return number;
  const range = max === Number.MAX_SAFE_INTEGER ? `from ${min} up` : `from ${min} to ${max}`;
  throw usageError(`${flag} takes a whole number ${range}, not "${text}".`);
}

/** A source tag can be pasted as it is: `87`, `m87` or `[m87]`. */
export const messageNumber = (text: string): number => wholeNumber(text.replace(/^\[?m(\d+)\]?$/, '$1'), '--at');

export function oneOf<Choice extends string>(text: string, flag: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((candidate) => candidate === text);
  if (choice) return choice;
  throw usageError(`${flag} takes one of ${choices.join(', ')}, not "${text}".`);
}

export function limitsOf({
  budget,
  maxContextTokens,
  maxToolOutput,
}: TargetOptions): Partial<Pick<Shape, 'budget' | 'maxToolOutput'>> {
  const tokens = (text: string | undefined, flag: string): number | undefined =>
    text === undefined ? undefined : parseTokens(text, flag);
  return {
    budget: tokens(budget, '--budget') ?? tokens(maxContextTokens, '--max-context-tokens'),
    maxToolOutput: tokens(maxToolOutput, '--max-tool-output'),
  };
}

function placementOf(options: TargetOptions): Placement | undefined {
  const side = options.split === undefined ? [] : [oneOf(options.split, '--split', SIDES)];
  const chosen = [...side, ...(['tab', 'window', 'replace'] as const).filter((flag) => options[flag])];
  if (chosen.length > 1) throw usageError('Choose only one of --split, --tab, --window and --replace.');
  return chosen[0];
}

function surroundingTerminal(config: Config): string {
  const terminal = (ownPane(config) ?? identifiedPane(config))?.terminal;
  if (terminal) return terminal;
  throw usageError(
    'Baton cannot tell which terminal this is, so it cannot place a new pane. Name one with --terminal.',
  );
}

type Placed = Pick<TargetOptions, 'model' | 'effort' | 'cwd' | 'worktree' | 'background' | 'terminal'> & {
  placement?: Placement;
};

export function targetOf(config: Config, options: TargetOptions, defaultTerminal: string | undefined): Placed {
  const { model, effort, cwd, worktree, background } = options;
  const placement = placementOf(options);
  const terminal = options.terminal ?? (placement ? surroundingTerminal(config) : defaultTerminal);
  return { model, effort, cwd, worktree, background, terminal, placement };
}
