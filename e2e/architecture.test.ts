import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { AGENTS } from '@support/agent-home.ts';
import { ROOT } from '@support/needs.ts';
import { describe, expect, it } from 'vitest';

const FOLDERS = ['apps', 'packages'].flatMap((group) =>
  readdirSync(join(ROOT, group)).map((name) => `${group}/${name}/src`),
);

const SOURCES = FOLDERS.flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => `${folder}/${name}`),
);

const filesMatching = (pattern) => SOURCES.filter((file) => pattern.test(readFileSync(join(ROOT, file), 'utf8')));

describe('the architecture', () => {
  it('has imports that follow the rules in .dependency-cruiser.js', () => {
    const { stdout, status } = spawnSync(join(ROOT, 'node_modules/.bin/depcruise'), FOLDERS, { cwd: ROOT });
    expect(String(stdout)).toContain('no dependency violations found');
    // It passes over files that it has no parser for.
    expect(Number(/(\d+) modules/.exec(stdout)[1])).toBeGreaterThanOrEqual(SOURCES.length);
    expect(status).toBe(0);
  });

  it("changes a handoff's status in one place", () => {
    expect(filesMatching(/handoffs\.move\(/)).toEqual(['apps/server/src/handoffs/lifecycle/transition.ts']);
  });

  it("branches on an agent's name nowhere outside the agents", () => {
    const branch = new RegExp(`(?:[=!]==|case) '(?:${AGENTS.join('|')})'`);
    expect(filesMatching(branch).filter((file) => !file.startsWith('packages/agents/'))).toEqual([]);
  });
});
