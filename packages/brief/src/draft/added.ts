import { excerptDiff, type Message, type MessageOf } from '@baton/session';
import { type Fact, NOW, sectionOf, sentenceOf } from '../facts/fact.ts';
import { unique } from '../facts/facts.ts';
import type { Vault } from '../secrets/vault.ts';
import { isTimeline } from '../sections.ts';
import { code, gist, keepEnds } from '../text/cut.ts';
import { hash } from '../text/hash.ts';

const MAX_MESSAGE_CHARS = 8000;
const MAX_CALL_CHARS = 400;

function describeCall({ name, text, action, result }: MessageOf<'tool'>, vault: Vault): string {
  const call = `${name} ${code(gist(vault.conceal(text), MAX_CALL_CHARS))}`;
  const detail = action.type === 'edit' && result?.outcome === 'ok' ? excerptDiff(action.diff) : (result?.output ?? '');
  return `${call} (${result?.outcome ?? 'no result'})\n${vault.conceal(detail)}`.trim();
}

/** A whole message. It has the id that the timeline gives it, so that adding it does not say it twice. */
export function messageFact(message: Message, vault: Vault): Fact {
  const { kind, n } = message;
  const text = keepEnds(
    kind === 'tool' ? describeCall(message, vault) : vault.conceal(message.text),
    MAX_MESSAGE_CHARS,
  );
  const base = { id: `${kind === 'user' ? 'said' : 'message'}:${n}`, sources: [{ n }], age: NOW };
  const sentences = text.split(/(?<=\n)/).map((line) => sentenceOf(line));
  if (kind === 'user') return { kind, ...base, sentences };
  if (kind === 'summary') return { kind, ...base, sentences, isOnlyRecord: false };
  if (kind === 'assistant') return { kind: 'agent', ...base, sentences, isClosing: true };
  return { kind: 'line', ...base, section: 'stopped', text: kind === 'notice' ? `Notice: ${text}` : text, by: 'user' };
}

/** Citations in a note become its tags, since no text may pose as one. */
export function noteFact(note: string): Fact {
  const citation = / ?\[(?:([0-9a-z]{1,12}):)?m(\d{1,9})\]/g;
  const cited = new Map([...note.matchAll(citation)].map(([tag, ref, n]) => [tag.trim(), { n: Number(n), ref }]));
  const text = `Note: ${note.replace(citation, '').trim()}`;
  return {
    kind: 'line',
    id: `note:${hash(note)}`,
    sources: [...cited.values()],
    age: NOW,
    section: 'decisions',
    text,
    by: 'user',
  };
}

/** An added message takes its place in the timeline, and the place of what the timeline had of it. */
export function withAdded(facts: Fact[], added: Fact[]): Fact[] {
  const all = [...facts];
  for (const fact of added) {
    const n = isTimeline(sectionOf(fact)) ? fact.sources[0]?.n : undefined;
    const isLater = (other: Fact): boolean =>
      n !== undefined && isTimeline(sectionOf(other)) && other.sources.some((source) => !source.ref && source.n >= n);
    const next = all.find(isLater);
    const placed = next ? { ...fact, age: next.age, ...(fact.kind === 'line' && { section: sectionOf(next) }) } : fact;
    all.splice(next ? all.indexOf(next) : all.length, 0, placed);
  }
  return unique(all);
}
