import type { HandoffRow } from '@baton/store';

/** The report of a child whose work cannot be told. */
export const bareReport = ({ id, title }: HandoffRow, ending: string, reason: string): string =>
  `# Report: ${title}\nReport: ${id} · ${ending}\n${reason}`;
