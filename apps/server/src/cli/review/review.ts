import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Draft } from '@baton/contract';
import { BatonError } from '@baton/session';
import type { Baton } from '../../baton.ts';
import { editDraft } from '../../handoffs/drafts/edit-draft.ts';
import { presentDraft } from '../../handoffs/drafts/review-draft.ts';
import { requireUnchanged } from '../../handoffs/drafts/stored-draft.ts';
import { handoffFolder } from '../../handoffs/folders.ts';
import { findHandoff } from '../../handoffs/handoff-status.ts';
import type { Accepted } from '../../handoffs/launch/claim-handoff.ts';
import { asCaller } from '../../handoffs/launch/launch-environment.ts';
import { settleLaunches } from '../../handoffs/lifecycle/settle.ts';
import { transition } from '../../handoffs/lifecycle/transition.ts';
import { agentNamed } from '../../machine/agents.ts';
import type { Output } from '../output.ts';
import { childPromptHint } from './child-prompt.ts';
import { awaitChoice, CONSENT_HINT } from './countdown.ts';
import { editInEditor } from './editor.ts';
import { askQuestions } from './questions.ts';
import { takeConsent, writeUntilKey } from './writer.ts';

const count = (tokens: number): string => tokens.toLocaleString('en-US');

function show(baton: Baton, out: Output, draft: Draft): void {
  const { agent, model, cwd } = draft.target;
  const summary = [
    `To ${[agentNamed(baton, agent).label, model].filter(Boolean).join(', ')} in ${cwd}`,
    draft.mode === 'transcript' ? 'with the transcript' : `${count(draft.tokens)} of ${count(draft.budget)} tokens`,
    draft.writerNote ?? (draft.writer === 'rules' ? 'written offline' : 'written by a model'),
  ];
  const findings = draft.checks
    .filter(({ level }) => level !== 'ok')
    .map(({ level, message }) => out.paint(message, level === 'block' ? 'red' : 'yellow'));
  const offer = draft.writerOffer ? ['', draft.writerOffer, out.paint(CONSENT_HINT, 'bold')] : [];
  const lines = [
    '',
    out.paint(draft.brief.trimEnd()),
    '',
    out.paint(summary.join(' · '), 'bold'),
    ...findings,
    ...offer,
    '',
  ];
  process.stdout.write(lines.join('\n'));
}

/** Resolves to a warning if the edit could not be saved. */
async function edit(baton: Baton, { id, version, brief }: Draft): Promise<string | undefined> {
  const file = join(handoffFolder(baton, id), 'editing', `${id}-v${version}.md`);
  try {
    const text = await editInEditor(brief, file, baton.config.env);
    if (text !== brief) await editDraft(baton, id, { version, edit: { kind: 'text', text } });
    rmSync(file);
    return undefined;
  } catch (error) {
    if (!(error instanceof BatonError)) throw error;
    return `${error.message} What you saved is in ${file}.`;
  }
}

async function reviewDraft(baton: Baton, out: Output, id: string): Promise<Accepted | undefined> {
  let warning: string | undefined;
  for (let counting = true; ; ) {
    const handoff = requireUnchanged(baton, id, undefined);
    const draft = await presentDraft(asCaller(baton, handoff), handoff);
    const isBlocked = draft.checks.some(({ level }) => level === 'block');
    show(baton, out, draft);
    const hint = isBlocked ? undefined : childPromptHint(baton, handoff, draft);
    if (hint) out.note(hint);
    if (warning) out.warn(warning);

    const choice = draft.writing
      ? await writeUntilKey(baton, id)
      : await awaitChoice({ counting: counting && !isBlocked, offering: draft.writerOffer !== null });
    warning = undefined;
    if (!choice) continue;
    if (hint && (choice === 'cancel' || choice === 'edit')) return { version: draft.version, unsent: true };
    if (choice === 'cancel' || choice === 'quit') return undefined;
    counting = false;
    if (choice === 'edit') warning = await edit(baton, draft);
    else if (choice !== 'launch') takeConsent(baton, handoff, choice);
    else if (isBlocked) warning = 'It cannot launch until that is put right.';
    else if (requireUnchanged(baton, id, undefined).version === draft.version) return { version: draft.version };
    else warning = 'The draft was changed elsewhere. This is how it reads now.';
  }
}

/** Calls the launch off. Returns what to tell the user. */
export async function keepAsDraft(baton: Baton, id: string): Promise<string> {
  const { target } = findHandoff(baton, id);
  // By the time that it is launched, something else may run in the pane that it was to replace.
  const placement = target.placement === 'replace' ? null : target.placement;
  transition(baton, id, 'abandon', { target: { ...target, placement } });
  await settleLaunches(baton);
  return `The draft is kept: \`baton launch ${id}\` returns to it, and it is in the dashboard.`;
}

/** Reviews a draft in this terminal. Resolves to undefined if the user cancelled. */
export async function reviewHere(baton: Baton, out: Output, id: string): Promise<Accepted | undefined> {
  const answered = await askQuestions(baton, requireUnchanged(baton, id, undefined));
  const accepted = answered ? await reviewDraft(baton, out, id) : undefined;
  if (!accepted) out.note(`Cancelled. ${await keepAsDraft(baton, id)}`);
  return accepted;
}
