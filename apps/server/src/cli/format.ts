import type { Session } from '@baton/contract';
import { whenAhead } from '@baton/contract/limit-wording';
import { shorten } from '@baton/session';
import type { Output } from './output.ts';

const MAX_NAME_CHARS = 24;
const MAX_TITLE_CHARS = 70;
const AGE_UNITS = [
  ['y', 365 * 86_400_000],
  ['d', 86_400_000],
  ['h', 3_600_000],
  ['m', 60_000],
] as const;
const PARENT_LABELS = { handoff: 'from', fork: 'fork of', subagent: 'subagent of' };
const STATE_LABELS = { running: 'running', 'usage-limit': 'usage limit', interrupted: 'interrupted' };

export function age(time: string): string {
  const elapsed = Date.now() - Date.parse(time);
  const [unit, unitMs] = AGE_UNITS.find(([, size]) => elapsed >= size) ?? [];
  return unitMs ? `${Math.floor(elapsed / unitMs)}${unit}` : 'now';
}

/** Pads every column but the last, which may therefore be styled. */
export function table(rows: string[][]): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), 0),
  );
  return rows.map((row) =>
    row
      .map((cell, column) => (column < row.length - 1 ? cell.padEnd(widths[column] ?? 0) : cell))
      .join('  ')
      .trimEnd(),
  );
}

export function sessionHeading(out: Output, { title, state, limitResetsAt, gone }: Session): string {
  const back = limitResetsAt && Date.parse(limitResetsAt) > Date.now() && `back ${whenAhead(limitResetsAt)}`;
  const marks = [state && STATE_LABELS[state], back, gone && 'kept by Baton'].filter(Boolean).join(', ');
  return out.paint(shorten(title, MAX_TITLE_CHARS), 'bold') + (marks && out.paint(` (${marks})`, 'yellow'));
}

function lineageOf({ parentRef, parentKind, handedOff }: Session): string {
  const from = parentRef && parentKind && `${PARENT_LABELS[parentKind]} ${parentRef}`;
  return [from, handedOff && 'handed off'].filter(Boolean).join(', ');
}

export function sessionLines(out: Output, sessions: Session[]): string[] {
  const name = (text: string | null): string => out.paint(shorten(text ?? '', MAX_NAME_CHARS));
  return table(
    sessions.map((session) => {
      const { ref, agent, updatedAt, project, branch } = session;
      const lineage = lineageOf(session);
      const heading = sessionHeading(out, session) + (lineage && out.paint(` · ${lineage}`, 'dim'));
      return [ref, agent, age(updatedAt), name(project), name(branch), heading];
    }),
  );
}
