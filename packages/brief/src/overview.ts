import { itemOf, wordsOf, worthOf } from './draft/item.ts';
import { type Fact, sectionOf } from './facts/fact.ts';
import { type Evidence, factsOf } from './facts/facts.ts';
import { isEmptyTalk } from './facts/user/replies.ts';
import { createVault, fillSlots } from './secrets/vault.ts';
import { gist } from './text/cut.ts';

const LATEST_TURNS = 4;
const LATEST_MESSAGES = 20;
const MAX_POINTS_OF_A_KIND = 4;
const POINT_CHARS = 300;

interface Point {
  /** `request` is in hand. `answered` is the last request, which the agent's `reply` came to the end of. */
  kind: 'request' | 'answered' | 'reply' | 'failing' | 'open';
  text: string;
  n: number | null;
}

export interface Overview {
  points: Point[];
  changedFiles: { path: string; isNew: boolean }[];
}

function pointOf(kind: Point['kind'], fact: Fact): Point {
  const item = itemOf(fact);
  const chosen = new Set<number>();
  for (const part of item.parts.filter(({ worth }) => worth > 0).sort((a, b) => b.worth - a.worth)) {
    if (chosen.size === 0 || wordsOf(item, chosen).length + part.text.length < POINT_CHARS)
      chosen.add(item.parts.indexOf(part));
  }
  const text = fact.kind === 'question' ? `Unanswered: ${fact.text}` : wordsOf(item, chosen).replace(/^\[ \] /, '');
  const [source] = fact.sources;
  return {
    kind,
    text: gist(fillSlots((fact.kind === 'plan' ? item.speaker : '') + text), POINT_CHARS),
    n: source && !source.ref ? source.n : null,
  };
}

const asksSomething = (fact: Fact): boolean =>
  'sentences' in fact && fact.sentences.some(({ text }) => !isEmptyTalk(text));

/** Where a session stopped, at a glance. It reads only the last few turns closely, so it is cheap to keep current. */
export function overviewOf(evidence: Evidence, cwd: string | undefined): Overview {
  const { turns, latest } = evidence.scan;
  const scan = {
    ...evidence.scan,
    turns: turns.slice(-LATEST_TURNS),
    latest: latest.slice(-LATEST_MESSAGES),
    files: { ...evidence.scan.files, read: new Map() },
    notes: [],
    summary: undefined,
  };
  const facts = factsOf({ ...evidence, scan }, createVault(evidence.secrets), cwd).filter(
    (fact) => worthOf(itemOf(fact)) > 0,
  );
  const points = (kind: Point['kind'], wanted: (Fact | undefined)[]): Point[] =>
    wanted.slice(0, MAX_POINTS_OF_A_KIND).flatMap((fact) => (fact ? pointOf(kind, fact) : []));
  const newestFirst = (...kinds: Fact['kind'][]): Fact[] =>
    facts.filter(({ kind }) => kinds.includes(kind)).sort((a, b) => a.age.messages - b.age.messages);
  const said = newestFirst('user', 'request');
  const now = facts.find((fact) => fact.kind === 'request' && fact.which === 'now');
  return {
    points: [
      ...points(now || !turns.at(-1)?.isAnswered ? 'request' : 'answered', [
        now ?? said.find(asksSomething) ?? said[0],
      ]),
      ...points(
        'reply',
        newestFirst('agent')
          .slice(0, 1)
          .filter((fact) => fact.age.turns === 0),
      ),
      ...points(
        'failing',
        facts.filter((fact) => sectionOf(fact) === 'failed' && fact.kind !== 'unchecked'),
      ),
      ...points(
        'open',
        facts.filter((fact) => sectionOf(fact) === 'open'),
      ),
    ],
    changedFiles: facts.flatMap((fact) =>
      fact.kind === 'file' && fact.age.sessions === 0 && (fact.touch === 'added' || fact.touch === 'modified')
        ? { path: fillSlots(fact.path), isNew: fact.isNew }
        : [],
    ),
  };
}
