import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@support/scratch.ts';
import { expect, test } from 'vitest';
import { startBackgroundIndexer } from '../src/background-indexer.ts';

test('an indexer whose thread dies says so, and does not seem to be still reading', async () => {
  const distFolder = scratchFolder();
  writeFileSync(join(distFolder, 'worker.js'), "throw new Error('out of memory')");
  const errors = [];
  const options = { extraFolders: [], onChange() {}, onProgress() {}, onError: (error) => errors.push(error.message) };
  const indexer = startBackgroundIndexer({ distFolder }, options);

  await expect.poll(() => indexer.progress().stage, { timeout: 20_000 }).toBe('idle');
  expect(errors).toEqual([expect.stringMatching(/^Indexing has stopped \(out of memory\)/)]);
  expect(indexer.rebuild).toThrow('Start Baton again');
  await indexer.stop();
});
