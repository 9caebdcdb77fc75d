import { posix } from 'node:path';
import { compose } from '../draft/compose.ts';
import { overridesOf } from '../draft/edits.ts';
import type { BriefContext, BriefDraft, OwnLine } from '../draft/model.ts';
import { textOf } from '../draft/render.ts';
import type { Fact } from '../facts/fact.ts';
import { withTilde } from '../facts/paths.ts';
import { HEADER_TOKENS } from '../phrase/frame.ts';
import { createVault, fillSlots, type Secret } from '../secrets/vault.ts';
import { safeLines } from '../text/safe.ts';
import { countTokens, MAX_BRIEF_BYTES, MAX_BRIEF_TOKENS } from '../text/tokens.ts';
import { diffOf, type SafeChange, safeChanges } from './diff.ts';
import { type Checkout, repositorySection } from './repository-section.ts';

/** The diff may push this share of the budget out of the brief. It also gets whatever the brief leaves. */
const DIFF_SHARE = 0.4;
const OUTSIDE_PROJECT = /^(?:[/~]|[A-Za-z]:)/;
/** A session from another machine has a home folder of its own. */
const HOME_FOLDER = /^\/(?:Users|home)\/[^/]+/;
const LOOKUP = /\bbaton (?:show|ask|handoffs)\b/;

export interface PortableBrief {
  brief: string;
  tokens: number;
  /** How many files' changes are in it. */
  diffFiles: number;
}

function pointsHere(text: string, { archiveFolder, home }: BriefContext): boolean {
  const archives = archiveFolder ? [posix.dirname(archiveFolder), withTilde(posix.dirname(archiveFolder), home)] : [];
  return LOOKUP.test(text) || archives.some((folder) => text.includes(folder));
}

function travelling(fact: Fact, context: BriefContext): Fact[] {
  switch (fact.kind) {
    case 'older-sessions':
      return [];
    case 'skill':
      return [OUTSIDE_PROJECT.test(fact.path ?? '') ? { ...fact, path: undefined } : fact];
    case 'file':
      return fact.touch === 'read' && OUTSIDE_PROJECT.test(fact.path) ? [] : [fact];
    case 'run':
    case 'call':
      return pointsHere(JSON.stringify(fact), context) ? [] : [fact];
    default:
      return [fact];
  }
}

type Place = Pick<BriefContext, 'source' | 'git'>;

const withoutFolder = ({ source, git }: Place): Place => ({ source: { ...source, cwd: undefined }, git });

/** The draft with the user's edits, fitted again without what only this machine has. */
function standingAlone(draft: BriefDraft, budget: number): BriefDraft {
  const { archiveFolder, images, instructions, attachesPaths, inWorktree, others, ...kept } = draft.context;
  const context = { ...kept, ...withoutFolder(kept), others: others?.map(withoutFolder) };
  const facts = draft.facts.flatMap((fact) => travelling(fact, draft.context));
  const { removed, own, ...overrides } = overridesOf(draft);
  const isPointer = ({ section, text }: OwnLine): boolean => section === 'more' && pointsHere(text, draft.context);
  return compose(
    { ...draft, budget, context, facts, received: undefined },
    { ...overrides, removed: [...removed, 'commands'], own: own.filter((line) => !isPointer(line)), unmasked: [] },
  );
}

function withFolderAs(text: string, folder: string | undefined, name: string): string {
  if (!folder || folder.length < 2) return text;
  const literal = folder.replace(/[^\w/]/g, '\\$&');
  return text.replace(new RegExp(`(?<![\\w.])${literal}(?![\\w-]|\\.\\w)`, 'g'), name);
}

/** The session's own changes come first, and then the small ones. */
function byRelevance(changes: SafeChange[], { facts }: BriefDraft, folder: string): SafeChange[] {
  const own = new Set(
    facts.flatMap((fact) =>
      fact.kind === 'file' && !['read', 'uncommitted'].includes(fact.touch) ? posix.join(folder, fact.path) : [],
    ),
  );
  return changes.toSorted(
    (a, b) => Number(own.has(b.path)) - Number(own.has(a.path)) || diffOf(a).length - diffOf(b).length,
  );
}

/** A brief for a web chat, a colleague or another machine. Every secret is masked, even one that the review restored. */
export function portableBrief(draft: BriefDraft, checkout: Checkout | undefined, secrets: Secret[]): PortableBrief {
  const vault = createVault([...draft.secrets, ...secrets]);
  const { source, home } = draft.context;
  const homes = [home, HOME_FOLDER.exec(source.cwd ?? '')?.[0]];
  const spell = (text: string): string =>
    homes.reduce<string>(
      (rest, folder) => withFolderAs(rest, folder, '~'),
      withFolderAs(fillSlots(vault.conceal(text)), source.cwd, '.'),
    );
  const changes = byRelevance(safeChanges(checkout?.changes ?? [], vault), draft, checkout?.folder ?? '');
  const sectionWithin = (tokens: number, bytes: number): ReturnType<typeof repositorySection> =>
    checkout
      ? repositorySection(checkout, changes, { tokens, bytes }, (note) => safeLines(spell(note)).join(' '))
      : { text: '', diffFiles: 0 };

  const budget = Math.min(draft.budget, MAX_BRIEF_TOKENS);
  const share = Math.min(budget * DIFF_SHARE, budget - HEADER_TOKENS - countTokens(draft.goal) - 1);
  const { lines } = standingAlone(draft, budget - countTokens(sectionWithin(share, MAX_BRIEF_BYTES).text) - 1);
  const record = spell(textOf(lines.filter(({ section }) => section !== 'task')));
  const task = spell(textOf(lines.filter(({ section }) => section === 'task')));
  const prose = `${record}\n${task}`;
  const { text, diffFiles } = sectionWithin(budget - countTokens(prose), MAX_BRIEF_BYTES - Buffer.byteLength(prose));
  const brief = [record, text, task].filter(Boolean).join('\n');
  return { brief, tokens: countTokens(brief), diffFiles };
}
