import { autoPlan } from '../handoffs/drafts/auto-writer.ts';
import type { Polish } from '../handoffs/reports/write-report.ts';
import { readSettings } from '../machine/settings.ts';
import { chooseWritingModel } from '../models/choose-model.ts';

/** Once the user has agreed to a model, a child that completed writes its own report. */
export const polish: Polish = async (baton, session, brief, context) => {
  const chosen = readSettings(baton.store).writer;
  if (chosen === 'rules') return brief.text;
  const plan =
    chosen === 'auto'
      ? autoPlan(baton, { session })
      : { writer: brief.context.ending === 'completed' ? 'self' : chosen, model: chooseWritingModel(baton) };
  if (!plan) return brief.text;
  const [{ runWriters }, { mergeWritten }] = await Promise.all([import('./writers.ts'), import('@baton/brief')]);
  const { written } = await runWriters(baton, { ...plan, session, brief }, context ?? {});
  return (written ? mergeWritten(brief, written.items) : brief).text;
};
