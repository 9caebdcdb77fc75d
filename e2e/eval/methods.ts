import { type BriefDraft, countTokens, createDraft, historyOf, sentBrief } from '@baton/brief';
import type { Message } from '@baton/session';

export const BUDGETS = [10_000, 2000];

export interface Source {
  agent?: string;
  cwd?: string;
  history: Message[];
}

/** `parent` is the stored draft of a brief that the session was given. */
export function briefOf(
  { cwd, history, agent = 'Claude Code' }: Source,
  budget: number,
  ref = 'w4x8tn',
  parent?: BriefDraft,
): BriefDraft {
  const context = {
    handoffId: `h_${ref}`,
    title: 'A session from the evaluation',
    source: { ref, agent, cwd, branch: 'main' },
    archiveFolder: '/home/someone/.local/share/baton/handoffs/h_7k2m9q',
  };
  const sentBriefs = parent && new Map([[parent.context.handoffId, sentBrief(parent)]]);
  return createDraft({ evidence: { ...historyOf(history), sentBriefs }, context, goal: '', budget });
}

/** A call comes with the excerpt of its output, and a file that was read without its content. */
const asText = (message: Message): string =>
  message.kind === 'tool'
    ? `${message.name}: ${message.text}\n${message.result?.output ?? ''}\n`
    : `${message.kind}: ${message.text}\n`;

function lastThatFit(history: Message[], budget: number): string {
  let text = '';
  let left = budget;
  for (const message of history.toReversed()) {
    left -= countTokens(asText(message));
    if (left < 0) break;
    text = asText(message) + text;
  }
  return text;
}

function firstAndLast(history: Message[], budget: number): string {
  const first = history.filter(({ kind }) => kind === 'user').slice(0, 1);
  const opening = lastThatFit(first, budget);
  const rest = history.filter((message) => message !== first[0]);
  return opening + lastThatFit(rest, budget - countTokens(opening));
}

export interface Method {
  name: string;
  write(source: Source, budget: number): string;
}

/** Baton, then the two baselines. */
export const METHODS: Method[] = [
  { name: 'Baton', write: (source, budget) => briefOf(source, budget).text },
  { name: 'Last messages', write: ({ history }, budget) => lastThatFit(history, budget) },
  { name: 'First + last', write: ({ history }, budget) => firstAndLast(history, budget) },
];

export const sectionOf = (brief: string, heading: string): string =>
  brief.split(`\n## ${heading}\n`)[1]?.split('\n\n## ')[0] ?? '';
