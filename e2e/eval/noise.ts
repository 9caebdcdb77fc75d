import { BUDGETS, briefOf, sectionOf } from './methods.ts';
import { cutsOf } from './real/cuts.ts';
import { LABELS, type Labels } from './real/labels.ts';
import { type RealSession, realSessions } from './real/sessions.ts';
import { share, table, tokensLabel } from './table.ts';

export interface Verdict {
  kind: 'constraint' | 'failure' | 'unverified' | 'rule kept' | 'failure kept';
  /** The same for a line that stands in many briefs of one session. */
  key: string;
  isRight: boolean;
  isAtEnd: boolean;
}

const tagsOf = (text: string): number[] => [...text.matchAll(/\[m(\d+)\]/g)].map(([, n]) => Number(n));

export function judge({ key, cwd, history }: RealSession, labels: Labels, cut: number, budget: number): Verdict[] {
  const { text } = briefOf({ cwd, history: history.slice(0, cut) }, budget);
  const last = history[cut - 1].n;
  const verdict = (kind: Verdict['kind'], n: number, isRight: boolean): Verdict => ({
    kind,
    key: `${key} ${kind} ${n}`,
    isRight,
    isAtEnd: cut === history.length,
  });
  const linesUnder = (heading: string): string[] => sectionOf(text, heading).split('\n- ').filter(Boolean);
  const live = labels.failures.filter(([n, until]) => n <= last && last < until).map(([n]) => n);

  const constraints = linesUnder('Constraints').map((line) =>
    verdict(
      'constraint',
      tagsOf(line)[0],
      tagsOf(line).some((n) => labels.rules.includes(n)),
    ),
  );
  const failed = linesUnder('Failed or unverified').map((line) => {
    const [n] = tagsOf(line);
    const isAboutEdits = /edited after the last|was seen to run/.test(line);
    return isAboutEdits
      ? verdict('unverified', n, !labels.checks.some((check) => n < check && check <= last))
      : verdict('failure', n, live.includes(n));
  });
  const rules = labels.rules.filter((n) => n <= last).map((n) => verdict('rule kept', n, tagsOf(text).includes(n)));
  const latest = live
    .slice(-1)
    .map((n) => verdict('failure kept', n, tagsOf(sectionOf(text, 'Failed or unverified')).includes(n)));
  return [...constraints, ...failed, ...rules, ...latest];
}

/** A line counts once, and is wrong if it is wrong in any brief. */
function distinct(verdicts: Verdict[]): boolean[] {
  const lines = new Map<string, boolean>();
  for (const { key, isRight } of verdicts) lines.set(key, isRight && (lines.get(key) ?? true));
  return [...lines.values()];
}

export function noise(): string {
  const sessions = realSessions().filter(({ key }) => key in LABELS);
  const columns = BUDGETS.map((budget) =>
    sessions.flatMap((session) =>
      [...cutsOf(session.history), session.history.length].flatMap((cut) =>
        judge(session, LABELS[session.key], cut, budget),
      ),
    ),
  );
  const row = (title: string, kinds: Verdict['kind'][], atEndOnly = false): string[] => [
    title,
    ...columns.map((verdicts) =>
      share(distinct(verdicts.filter(({ kind, isAtEnd }) => kinds.includes(kind) && (isAtEnd || !atEndOnly)))),
    ),
  ];
  const all: Verdict['kind'][] = ['constraint', 'failure', 'unverified'];
  return table(
    ['', ...BUDGETS.map((budget) => `Baton, ${tokensLabel(budget)}`)],
    [
      row('Lines under Constraints and Failed that belong, at the end of a session', all, true),
      row('The same at every cut point', all),
      row('Of those, constraints', ['constraint']),
      row('Of those, failures', ['failure']),
      row('Of those, unverified edits', ['unverified']),
      row('Labelled rules that every later brief cites', ['rule kept']),
      row('Latest labelled failure listed', ['failure kept']),
    ],
  );
}
