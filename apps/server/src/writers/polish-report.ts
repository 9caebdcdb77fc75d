import type { Polish } from '../handoffs/reports/write-report.ts';
import { readSettings } from '../machine/settings.ts';

/** Where Settings name any writer but the rules, a child that completed writes its own report. */
export const polish: Polish = async (baton, session, brief, context) => {
  const chosen = readSettings(baton.store).writer;
  if (chosen === 'rules') return brief.text;
  const writer = brief.context.ending === 'completed' ? 'self' : chosen;
  const { writeBrief } = await import('./writers.ts');
  return (await writeBrief(baton, { session, brief, writer }, context)).brief.text;
};
