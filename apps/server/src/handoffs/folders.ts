import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { HandoffRow } from '@baton/store';
import type { Baton } from '../baton.ts';

export const handoffFolder = ({ config }: Pick<Baton, 'config'>, id: string): string =>
  join(config.dataFolder, 'handoffs', id);

/** For the files of one run of an agent. It is apart from the handoff's folder, which the agent may read. */
export const runFolder = ({ config }: Baton, id: string): string => join(config.dataFolder, 'runs', id);

/** Where its agent runs. */
export const workingFolder = ({ taken, target }: HandoffRow): string => taken?.worktree?.cwd ?? target.cwd;

export function removeHandoffFiles(baton: Baton, id: string): void {
  for (const folder of [handoffFolder(baton, id), runFolder(baton, id)])
    rmSync(folder, { recursive: true, force: true });
}
