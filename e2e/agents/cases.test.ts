import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lacksRecordings, SHARED } from '@support/needs.ts';
import { scratchWorld } from '@support/scratch.ts';
import { expect, test } from 'vitest';

// Each case is a home folder, with a command and what it must and must not print.
const CASES = join(SHARED, 'cases');
const isSkipped = lacksRecordings();
const names = isSkipped ? ['(none)'] : readdirSync(CASES).filter((name) => !name.includes('.'));

test.skipIf(isSkipped).for(names)('the built program reads the case %s', { tags: 'slow' }, async (name) => {
  const { what, args, mustInclude, mustExclude } = JSON.parse(readFileSync(join(CASES, name, 'case.json'), 'utf8'));
  const world = await scratchWorld();
  cpSync(join(CASES, name), world.home, { recursive: true });
  const { code, stdout, stderr } = await world.baton(args);
  expect(code, stderr).toBe(0);
  for (const text of mustInclude) expect(stdout, what).toContain(text);
  for (const text of mustExclude) expect(stdout, what).not.toContain(text);
});
