import { BatonError, type Message, type WrittenItem } from '@baton/session';
import type { Fact } from '../facts/fact.ts';
import { createVault, type Vault } from '../secrets/vault.ts';
import type { Section } from '../sections.ts';
import { countTokens } from '../text/tokens.ts';
import { messageFact, noteFact } from './added.ts';
import { compose, itemsOf } from './compose.ts';
import { overridesOf } from './edits.ts';
import type { BriefDraft, Overrides, OwnLine } from './model.ts';
import { gapId, headingId, maskOf } from './render.ts';
import { checkWritten } from './written.ts';

/** The text stays exactly as typed. What it means for the items is worked out when the draft is next fitted. */
export function editText(draft: BriefDraft, text: string): BriefDraft {
  const vault = createVault(draft.secrets);
  vault.conceal(text);
  return { ...draft, text, tokens: countTokens(text), secrets: vault.secrets() };
}

/** Brings back the heading of a section that the user deleted whole, now that they are adding to it. */
function reopened(overrides: Overrides, section: Section): Overrides {
  if (!overrides.closed.includes(section) || overrides.own.some((line) => line.after === headingId(section)))
    return overrides;
  return {
    ...overrides,
    removed: overrides.removed.filter((id) => id !== headingId(section) && id !== gapId(section)),
  };
}

export function addItem(draft: BriefDraft, itemId: string): BriefDraft {
  const item = itemsOf(draft).find(({ id }) => id === itemId);
  if (!item) throw new BatonError('item_not_found', 'The draft no longer has that item.', 'Reload it.');
  const overrides = reopened(overridesOf(draft), item.section);
  const removed = overrides.removed.filter((id) => id !== itemId);
  return compose(draft, { ...overrides, removed, pinned: [...new Set([...overrides.pinned, itemId])] });
}

function addFact(draft: BriefDraft, factWith: (vault: Vault) => Fact): BriefDraft {
  const vault = createVault(draft.secrets);
  const fact = factWith(vault);
  const added = [...draft.added.filter(({ id }) => id !== fact.id), fact];
  return addItem({ ...draft, added, secrets: vault.secrets() }, fact.id);
}

export const addMessage = (draft: BriefDraft, message: Message): BriefDraft =>
  addFact(draft, (vault) => messageFact(message, vault));

/** A note may quote a session, as an answer from Ask does, so it is masked and made safe like any other text. */
export const addNote = (draft: BriefDraft, note: string): BriefDraft =>
  addFact(draft, (vault) => noteFact(vault.conceal(note)));

export function setMasked(draft: BriefDraft, secretId: string, masked: boolean): BriefDraft {
  const index = Number(secretId) - 1;
  const secret = draft.secrets[index];
  if (!secret) throw new BatonError('secret_not_found', 'The draft no longer has that secret.', 'Reload it.');
  const overrides = overridesOf(draft);
  const others = overrides.unmasked.filter((id) => id !== secret.id);
  const [from, to] = masked ? [secret.value, maskOf(index)] : [maskOf(index), secret.value];
  const own = replaceInOwnLines(overrides.own, from, to);
  return compose(draft, { ...overrides, own, unmasked: masked ? others : [...others, secret.id] });
}

/** A private key spans lines, so the lines that follow the same item are searched as one text. */
function replaceInOwnLines(lines: OwnLine[], from: string, to: string): OwnLine[] {
  const runs: OwnLine[] = [];
  for (const line of lines) {
    const last = runs.at(-1);
    if (last && last.section === line.section && last.after === line.after && last.typed === line.typed) {
      last.text += `\n${line.text}`;
    } else runs.push({ ...line });
  }
  return runs.flatMap((run) =>
    run.text
      .split(from)
      .join(to)
      .split('\n')
      .map((text) => ({ ...run, text })),
  );
}

/** With no items, the draft is the offline one again. */
export function mergeWritten(draft: BriefDraft, items: WrittenItem[]): BriefDraft {
  const overrides = overridesOf(draft);
  const vault = createVault(draft.secrets);
  const written = checkWritten(items, draft, overrides, vault);
  if (items.length > 0 && written.length === 0) {
    throw new BatonError('empty_reply', 'Nothing in the reply could be traced to the session.');
  }
  return compose({ ...draft, written, secrets: vault.secrets() }, overrides);
}
