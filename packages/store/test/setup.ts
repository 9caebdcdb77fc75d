import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { BUILDERS } from '@support/add-session.ts';
import { scratchFolder } from '@support/scratch.ts';
import { onTestFinished } from 'vitest';
import { openMachine } from './machine.ts';

export const exchange = (user, assistant = 'Done.') => [{ user }, { assistant }];

/** A scratch home with an index of it. `fresh` opens a second, empty index of the same home. */
export function setUp(options = {}) {
  const root = scratchFolder();
  const home = join(root, 'home');
  let startedAt = Date.parse('2025-03-01T10:00:00Z');
  function open(data) {
    const machine = openMachine(home, join(root, data), options);
    onTestFinished(() => machine.index.close());
    return machine;
  }
  function add(agent, beats, script = {}) {
    startedAt += 3_600_000;
    return { agent, ...BUILDERS[agent](home, { id: randomUUID(), cwd: '/work/relay', startedAt, beats, ...script }) };
  }
  return { ...open('data'), root, home, add, open, fresh: () => open(randomUUID()) };
}
