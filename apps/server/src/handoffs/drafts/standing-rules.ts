import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { offerRule, refit } from '@baton/brief';
import type { RuleOffer } from '@baton/contract';
import { BatonError } from '@baton/session';
import type { HandoffRow } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { readExactly } from '../../system/files.ts';
import { instructionsFor } from './brief-context.ts';
import { refreshBriefFiles } from './handoff-files.ts';
import { draftOf, requireUnchanged, saveRevision } from './stored-draft.ts';
import { requireFolder } from './target.ts';

/** The change that would make a rule of the draft permanent. Nothing is written yet. */
export function proposeRule(baton: Baton, handoff: HandoffRow, itemId: string): RuleOffer & { text: string } {
  const { brief } = draftOf(baton, handoff);
  const { cwd } = handoff.target;
  requireFolder(cwd);
  const { ruleFile } = brief.context;
  return offerRule(brief, itemId, ruleFile && readExactly(join(cwd, ruleFile)));
}

/** Writes the rule only if the change is still exactly the diff that the user accepted. */
export function acceptRule(baton: Baton, id: string, itemId: string, acceptedDiff: string): HandoffRow {
  const handoff = requireUnchanged(baton, id, undefined);
  const { file, diff, text } = proposeRule(baton, handoff, itemId);
  if (diff !== acceptedDiff) {
    throw new BatonError('stale_diff', `${file} has changed since you saw the diff.`, 'Look at it again.');
  }
  // In place, because CLAUDE.md is often a link to AGENTS.md.
  writeFileSync(join(handoff.target.cwd, file), text);

  const draft = draftOf(baton, handoff);
  const brief = refit(draft.brief, { context: instructionsFor(baton, handoff.sourceAgent, handoff.target) });
  const saved = saveRevision(baton, handoff, { draft: { ...draft, brief }, label: `Saved a rule to ${file}` });
  refreshBriefFiles(baton, id);
  return saved;
}
