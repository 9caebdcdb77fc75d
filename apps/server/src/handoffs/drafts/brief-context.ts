import { join, resolve } from 'node:path';
import type { BriefContext } from '@baton/brief';
import type { Scan } from '@baton/brief/facts';
import type { Target } from '@baton/contract';
import { type IndexedSession, messageAt } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { agentNamed } from '../../machine/agents.ts';
import { titleOf } from '../../sessions/find-session.ts';
import { expand } from '../../sessions/read-session.ts';
import { readIfPresent, writePrivate } from '../../system/files.ts';
import { commitsBetween, currentBranch, uncommittedChanges } from '../../system/git.ts';
import { isFolder } from '../../system/paths.ts';
import { handoffFolder } from '../folders.ts';
import type { Basis } from './stored-draft.ts';

const MAX_WATCHED_FILES = 200;
/** Git stamps commits in whole seconds, and a commit is made after the call that asked for it. */
const COMMIT_SLACK_MS = 60_000;
const IMAGE_TYPE = /^image\/(png|jpeg|gif|webp)$/;

export interface Subject {
  id: string;
  at: number | null;
  target: Target;
}

async function gitState(baton: Baton, cwd: string | null, scan: Scan, isPast: boolean): Promise<BriefContext['git']> {
  if (!cwd || !isFolder(cwd)) return undefined;
  const repository = { cwd, env: baton.config.env };
  const { startedAt, endedAt } = scan;
  const [branch, commits, uncommitted] = await Promise.all([
    currentBranch(repository),
    startedAt && endedAt ? commitsBetween(repository, startedAt, endedAt + (isPast ? 0 : COMMIT_SLACK_MS)) : undefined,
    // What is uncommitted now says nothing about an earlier moment of the session.
    isPast ? undefined : uncommittedChanges(repository),
  ]);
  return { branch, commits, uncommitted };
}

/** The instruction files in the target's folder, and which of them the target will load. */
export function instructionsFor(
  baton: Baton,
  sourceAgent: string,
  target: Target,
): Pick<BriefContext, 'instructions' | 'ruleFile' | 'attachesPaths'> {
  const { instructionFiles: loaded, attachesPaths } = agentNamed(baton, target.agent);
  const names = new Set([...loaded, ...agentNamed(baton, sourceAgent).instructionFiles]);
  const instructions = [...names].flatMap((path) => {
    const text = readIfPresent(join(target.cwd, path));
    return text === undefined ? [] : { path, text, targetLoads: loaded.includes(path) };
  });
  return { instructions, ruleFile: instructions.find((file) => file.targetLoads)?.path ?? loaded[0], attachesPaths };
}

function saveImages(baton: Baton, session: IndexedSession, scan: Scan, folder: string): BriefContext['images'] {
  return scan.withImages
    .filter(({ ref }) => !ref)
    .flatMap(({ n }) => {
      const images = expand(baton, session, n, messageAt(baton.index, session, n)?.pointer)?.images ?? [];
      return images.flatMap(({ mediaType, base64 }, position) => {
        const extension = IMAGE_TYPE.exec(mediaType)?.[1];
        if (!extension) return [];
        const path = join(folder, `m${n}-${position + 1}.${extension}`);
        writePrivate(path, Buffer.from(base64, 'base64'));
        return { n, path };
      });
    });
}

/** Where a session ran, and what git says there. */
export async function placeOf(
  baton: Baton,
  session: IndexedSession,
  scan: Scan,
  isPast: boolean,
): Promise<Pick<BriefContext, 'source' | 'git'>> {
  const { ref, agent, cwd, branch } = session;
  return {
    source: { ref, agent: agentNamed(baton, agent).label, cwd: cwd ?? undefined, branch: branch ?? undefined },
    git: await gitState(baton, cwd, scan, isPast),
  };
}

/** Everything outside the messages that a brief speaks of. */
export async function contextFor(
  baton: Baton,
  session: IndexedSession,
  scan: Scan,
  { id, at, target }: Subject,
): Promise<BriefContext> {
  const archiveFolder = handoffFolder(baton, id);
  return {
    handoffId: id,
    title: titleOf(session),
    isUnnamed: !(session.renamedTitle ?? session.agentTitle ?? session.suggestedTitle),
    ...(await placeOf(baton, session, scan, at !== null)),
    home: baton.config.home,
    archiveFolder,
    images: saveImages(baton, session, scan, archiveFolder),
    inWorktree: target.worktree,
    ...instructionsFor(baton, session.agent, target),
  };
}

export function basisOf(session: IndexedSession, scan: Scan): Basis {
  const files = [
    ...new Set(
      [...scan.files.read.keys(), ...scan.files.changed.keys()].map((path) => resolve(session.cwd ?? '/', path)),
    ),
  ].slice(-MAX_WATCHED_FILES);
  return { lastMessage: scan.lastMessage, endedAt: scan.endedAt ?? session.updatedAt, files };
}
