import { excerptDiff, type Message, type MessageOf } from '@baton/session';
import { type Item, WORTH } from '../item.ts';
import type { Vault } from '../secrets/vault.ts';
import { code, gist, keepEnds } from '../text/cut.ts';
import { hash } from '../text/hash.ts';

const MAX_MESSAGE_CHARS = 8000;
const MAX_CALL_CHARS = 400;
const SPEAKERS = { user: '', assistant: 'Agent: ', summary: "The agent's summary: ", notice: 'Notice: ' };

function describeCall({ name, text, action, result }: MessageOf<'tool'>, vault: Vault): string {
  const call = `${name} ${code(gist(vault.conceal(text), MAX_CALL_CHARS))}`;
  const detail = action.type === 'edit' && result?.outcome === 'ok' ? excerptDiff(action.diff) : (result?.output ?? '');
  return `${call} (${result?.outcome ?? 'no result'})\n${vault.conceal(detail)}`.trim();
}

/** A message of the user's has the id that the rules give it, so that adding it does not say it twice. */
export function messageItem(message: Message, vault: Vault): Item {
  const text =
    message.kind === 'tool' ? describeCall(message, vault) : SPEAKERS[message.kind] + vault.conceal(message.text);
  const isUser = message.kind === 'user';
  return {
    id: `${isUser ? 'said' : 'message'}:${message.n}`,
    section: isUser ? 'said' : 'exchange',
    text: keepEnds(text, MAX_MESSAGE_CHARS),
    sources: [{ n: message.n }],
    worth: WORTH.archive,
  };
}

/** Citations in a note become its tags, since no text may pose as one. */
export function noteItem(note: string): Item {
  const citation = / ?\[(?:([0-9a-z]{1,12}):)?m(\d{1,9})\]/g;
  const cited = new Map([...note.matchAll(citation)].map(([tag, ref, n]) => [tag.trim(), { n: Number(n), ref }]));
  return {
    id: `note:${hash(note)}`,
    section: 'decisions',
    text: `Note: ${note.replace(citation, '').trim()}`,
    sources: [...cited.values()],
    worth: WORTH.archive,
  };
}
