import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { archivePages, type BriefDraft } from '@baton/brief';
import type { Baton } from '../../baton.ts';
import { writePrivate } from '../../system/files.ts';
import { handoffFolder } from '../folders.ts';
import { NOT_LAUNCHED } from '../handoff-status.ts';
import { draftOf } from './stored-draft.ts';

/** Writes the brief and the archive that it points to, and removes the pages of an earlier fit. */
export function writeBriefFiles(baton: Baton, id: string, brief: BriefDraft): void {
  const folder = handoffFolder(baton, id);
  const pages = [{ name: 'brief.md', text: brief.text }, ...archivePages(brief)];
  for (const { name, text } of pages) writePrivate(join(folder, name), text);
  const outdated = readdirSync(folder).filter(
    (name) => name.endsWith('.md') && !pages.some((page) => page.name === name),
  );
  for (const name of outdated) rmSync(join(folder, name), { force: true });
}

/**
 * Brings the files up to date after an edit, for a brief that is copied instead of launched. An archive can be a
 * megabyte, so this waits for a pause. Launching writes them itself.
 */
export function refreshBriefFiles(baton: Baton, id: string): void {
  baton.whenQuiet(id, () => {
    const handoff = baton.store.handoffs.get(id);
    if (handoff && NOT_LAUNCHED.includes(handoff.status)) writeBriefFiles(baton, id, draftOf(baton, handoff).brief);
  });
}
