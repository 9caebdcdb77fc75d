import type { Polish } from '../handoffs/reports/write-report.ts';
import { readSettings } from '../machine/settings.ts';

/** Gives a report to the writer in Settings. */
export const polish: Polish = async (baton, session, brief, context) => {
  const { writer } = readSettings(baton.store);
  if (writer === 'rules') return brief.text;
  const { writeBrief } = await import('./writers.ts');
  return (await writeBrief(baton, { session, brief, writer }, context)).brief.text;
};
