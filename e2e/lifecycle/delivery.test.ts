import { expect, test } from 'vitest';
import { draftHandoff } from '../../apps/server/src/handoffs/drafts/draft-handoff.ts';
import { takeReports } from '../../apps/server/src/handoffs/reports/deliver-reports.ts';
import { launchingWorld } from './support.ts';

test('reports that would pass a hook’s cap in bytes come one after the other', async () => {
  const { baton, addParent } = await launchingWorld();
  const parent = await addParent('codex');
  takeReports(baton.store, parent.id);
  const child = await draftHandoff(baton, parent, {});
  const texts = ['潮', '汐'].map((character) => character.repeat(2000));
  for (const text of texts) baton.store.reports.add({ handoffId: child.id, kind: 'message', text });
  expect(texts.map(() => takeReports(baton.store, parent.id).text)).toEqual(texts);
});
