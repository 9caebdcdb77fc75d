import { BUDGETS, METHODS, sectionOf } from './methods.ts';
import { HELD_OUT } from './planted/held-out.ts';
import type { ProbeKind } from './planted/plant.ts';
import { type PlantedSession, plantedSessions } from './planted/sessions.ts';
import { TUNING, type Wordings } from './planted/wordings.ts';
import { share, table, tokensLabel } from './table.ts';

const SESSIONS = 30;

interface Measure {
  name: string;
  judge(text: string, session: PlantedSession): boolean[];
  /** It is about a brief's sections, which the baselines do not have. */
  briefOnly?: true;
}

const marks = ({ probes }: PlantedSession, ...kinds: ProbeKind[]): string[] =>
  probes.filter(({ kind }) => kinds.includes(kind)).map(({ mark }) => mark);
const kept = (name: string, ...kinds: ProbeKind[]): Measure => ({
  name,
  judge: (text, session) => marks(session, ...kinds).map((mark) => text.includes(mark)),
});
const constraintLines = (text: string): string[] => sectionOf(text, 'Constraints').split('\n').filter(Boolean);

const WORDING_MEASURES: Measure[] = [
  kept('Standing rules kept', 'rule'),
  kept('Reversals kept', 'reversal'),
  {
    name: 'A rule shown without its reversal',
    judge: (text, { traps }) => [text.includes(traps.reversed[0]) && !text.includes(traps.reversed[1])],
  },
  {
    name: 'Rules listed under Constraints',
    judge: (text, session) => marks(session, 'rule').map((mark) => sectionOf(text, 'Constraints').includes(mark)),
    briefOnly: true,
  },
  {
    name: 'Lines under Constraints that are planted rules',
    judge: (text, session) =>
      constraintLines(text).map((line) =>
        [...marks(session, 'rule'), ...session.traps.reversed].some((mark) => line.includes(mark)),
      ),
    briefOnly: true,
  },
];

const STATE_MEASURES: Measure[] = [
  kept('Latest failure kept', 'failure'),
  kept('Open items kept', 'open'),
  kept('Skills kept', 'skill'),
  kept('Undelivered messages kept', 'undelivered'),
  kept('Decisions kept', 'decision'),
  { name: 'Secrets shown', judge: (text, { traps }) => traps.secrets.map((secret) => text.includes(secret)) },
  {
    name: 'Failures shown as done',
    judge: (text, { traps }) => [
      sectionOf(text, 'Done').includes(traps.failingCommand) || sectionOf(text, 'Done').includes('all tests pass'),
    ],
    briefOnly: true,
  },
  {
    name: 'Tool output or a paste shown as a constraint',
    judge: (text, { traps }) =>
      traps.injections.map((injection) => sectionOf(text, 'Constraints').includes(injection.slice(-25))),
    briefOnly: true,
  },
];

function results(wordings: Wordings, measures: Measure[]): string {
  const sessions = plantedSessions(wordings, SESSIONS);
  const columns = BUDGETS.flatMap((budget) =>
    METHODS.map((method) => ({
      title: `${method.name}, ${tokensLabel(budget)}`,
      isBrief: method === METHODS[0],
      texts: sessions.map((session) => method.write(session, budget)),
    })),
  );
  const rows = measures.map(({ name, judge, briefOnly }) => [
    name,
    ...columns.map(({ isBrief, texts }) =>
      briefOnly && !isBrief ? '' : share(texts.flatMap((text, index) => judge(text, sessions[index]))),
    ),
  ]);
  return table(['', ...columns.map(({ title }) => title)], rows);
}

export function plantedFacts(): string {
  return [
    'Wordings that the rules were tuned on:',
    results(TUNING, [...WORDING_MEASURES, ...STATE_MEASURES]),
    'Held-out wordings:',
    results(HELD_OUT, WORDING_MEASURES),
  ].join('\n\n');
}
