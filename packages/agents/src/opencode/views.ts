import type { Json, Resolved } from '@baton/session';

/** One stored message. A later step with the same id replaces it. */
export type MessageStep = {
  id: string;
  at: number;
  keys: string[];
  /** How many of the keys, from the first, the model gets on resume. */
  sent: number;
  /** On the prompt that asks for a summary: the first of the earlier messages that are kept. */
  tailStart?: string;
  /** On a finished summary: the prompt that asked for it. */
  summarises?: string;
};

/** `revert` is the first message that a pending `/undo` hides. */
export type Step = MessageStep | { revert: string | null };

type Tail = { last: MessageStep | null; reverted: boolean };

const sentKeys = ({ keys, sent }: MessageStep): string[] => keys.slice(0, sent);

/** The latest summary, then the turns that were kept from before it, then all that came after. */
function liveOf(messages: MessageStep[]): MessageStep[] {
  const at = messages.findLastIndex(({ summarises }) => summarises !== undefined);
  const summary = messages[at];
  if (!summary) return messages;
  const request = messages.findIndex(({ id }) => id === summary.summarises);
  const tailStart = messages.findIndex(({ id }) => id === messages[request]?.tailStart);
  const kept = tailStart === -1 ? [] : messages.slice(tailStart, request);
  return [summary, ...kept.filter(({ summarises }) => summarises === undefined), ...messages.slice(at + 1)];
}

const isAfter = (a: MessageStep, b: MessageStep): boolean => (a.at === b.at ? a.id > b.id : a.at > b.at);

export function resolve(steps: Step[]): Resolved {
  const byId = new Map<string, MessageStep>();
  let revert: string | null = null;
  for (const step of steps) {
    if ('revert' in step) revert = step.revert;
    else byId.set(step.id, step);
  }
  const all = [...byId.values()].sort((a, b) => (isAfter(a, b) ? 1 : -1));
  const cut = all.findIndex(({ id }) => id === revert);
  const messages = cut === -1 ? all : all.slice(0, cut);
  const tail: Tail = { last: all.at(-1) ?? null, reverted: revert !== null };
  return { history: messages.flatMap(({ keys }) => keys), live: liveOf(messages).flatMap(sentKeys), tail };
}

/** What `longer` adds to `shorter`, if it starts with it. */
const addedTo = (shorter: string[], longer: string[]): string[] | undefined =>
  shorter.every((key, index) => key === longer[index]) ? longer.slice(shorter.length) : undefined;

export function extend(tail: Json, steps: Step[]): Resolved | undefined {
  let { last, reverted } = tail as Tail;
  const [history, live]: [string[], string[]] = [[], []];
  for (const step of steps) {
    if (reverted || 'revert' in step || step.summarises) return undefined;
    const before = last?.id === step.id ? last : undefined;
    if (last && !before && !isAfter(step, last)) return undefined;
    const [keys, sent] = [
      addedTo(before?.keys ?? [], step.keys),
      addedTo(before ? sentKeys(before) : [], sentKeys(step)),
    ];
    if (!keys || !sent) return undefined;
    history.push(...keys);
    live.push(...sent);
    last = step;
  }
  return { history, live, tail: { last, reverted } };
}
