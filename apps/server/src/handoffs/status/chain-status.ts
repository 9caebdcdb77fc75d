import { join } from 'node:path';
import type { Chain, ChainList, ChainQuery, Overview, Session } from '@baton/contract';
import type { IndexedSession } from '@baton/store';
import { projectFolderOf, projectOf } from '@baton/store/project';
import type { Baton } from '../../baton.ts';
import { limitOf } from '../../sessions/agent-limits.ts';
import { isFinished, recentChains, type WorkChain } from '../../sessions/chains.ts';
import { toSessionFilter } from '../../sessions/filters.ts';
import { sessionPresenter } from '../../sessions/present-session.ts';
import { type Checkout, checkoutReader } from '../../system/git.ts';
import { expandPath, isFile, isFolder, isInside, realPath } from '../../system/paths.ts';
import { overview } from '../facts/evidence.ts';
import { scanOf } from '../facts/scan.ts';

interface Reading {
  chain: WorkChain;
  points: Overview['points'];
  /** Absolute paths. */
  changedFiles: string[];
  checkout: Checkout | undefined;
}

function actionFor(baton: Baton, session: Session): Chain['action'] {
  const action = (kind: Chain['action']['kind']): Chain['action'] => ({
    kind,
    command: `baton ${kind} ${session.ref}`,
  });
  if (session.state === 'running') return action('go');
  const isFull = session.needsHandoff && session.state === null;
  return action(isFull || limitOf(baton, session.agent)?.reached ? 'handoff' : 'resume');
}

/** Not from its overview, which takes in every successor, and so the work of other chains. */
async function filesChangedIn(baton: Baton, session: IndexedSession): Promise<string[]> {
  const { files } = await scanOf(baton, session);
  return [...files.changed.keys()].map((path) => expandPath(path, session.cwd ?? '/', baton.config.home));
}

async function read(
  baton: Baton,
  chain: WorkChain,
  checkout: Promise<Checkout | undefined> | undefined,
): Promise<Reading> {
  const { points } = await overview(baton, chain.head);
  const changed = await Promise.all(chain.members.map((member) => filesChangedIn(baton, member)));
  return { chain, points, changedFiles: changed.flat(), checkout: await checkout };
}

const changedBy = ({ changedFiles, checkout }: Reading, path: string): boolean =>
  checkout !== undefined && changedFiles.some((file) => isInside(join(checkout.top, path), file));

/** A chain has the uncommitted files that it changed. The latest in a checkout also has those that none did. */
const uncommittedOf = (reading: Reading, sharing: Reading[]): string[] =>
  (reading.checkout?.uncommitted ?? []).filter(
    (path) => changedBy(reading, path) || (reading === sharing[0] && !sharing.some((other) => changedBy(other, path))),
  );

/** How each chain stands. They are given, and come back, with the most recent first. */
export async function describeChains(baton: Baton, chains: WorkChain[]): Promise<Chain[]> {
  const checkoutAt = checkoutReader(baton.config.env);
  // Git works while the sessions are read.
  const checkouts = chains.map(({ head }) => (head.cwd ? checkoutAt(head.cwd) : undefined));
  const readings: Reading[] = [];
  for (const [position, chain] of chains.entries()) readings.push(await read(baton, chain, checkouts[position]));

  const present = sessionPresenter(baton);
  return readings.map((reading) => {
    const { chain, checkout } = reading;
    const session = present(chain.head);
    const sharing = readings.filter((other) => other.checkout === checkout);
    return {
      session,
      lineage: chain.members.map(present).map(({ id, ref, agent, title }) => ({ id, ref, agent, title })),
      agent: session.agent,
      project: session.project,
      branch: session.branch ?? (reading === sharing[0] ? checkout?.branch : undefined) ?? null,
      worktree:
        checkout && projectFolderOf(checkout.top) !== checkout.top && isFile(join(checkout.top, '.git'))
          ? checkout.top
          : null,
      updatedAt: session.updatedAt,
      points: reading.points,
      uncommitted: uncommittedOf(reading, sharing),
      finished: isFinished(baton, chain),
      action: actionFor(baton, session),
    };
  });
}

/** Two repositories can have one name. A session whose folder is gone cannot be told apart, and counts. */
const isInProject = ({ cwd }: IndexedSession, projectFolder: string): boolean =>
  !cwd || !isFolder(cwd) || projectFolderOf(realPath(cwd)) === projectFolder;

/** What is open. With `here`, only in the project that this folder belongs to. */
export async function chainStatus(baton: Baton, query: ChainQuery, here?: string): Promise<ChainList> {
  const { finished, limit, ...filters } = query;
  const projectFolder = here && projectFolderOf(realPath(here));
  const filter = toSessionFilter(baton, projectFolder ? { ...filters, project: projectOf(projectFolder) } : filters);
  const found: WorkChain[] = [];
  for (const chain of recentChains(baton, filter)) {
    if (projectFolder && !chain.members.some((member) => isInProject(member, projectFolder))) continue;
    if (finished || !isFinished(baton, chain)) found.push(chain);
    if (found.length > limit) break;
  }
  const chains = await describeChains(baton, found.slice(0, limit));
  const projects = [...new Set(chains.map(({ project }) => project))];
  return {
    chains: projects.flatMap((name) => chains.filter(({ project }) => project === name)),
    more: found.length > limit,
  };
}
