import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { AGENTS } from '@support/agent-home.ts';
import { ROOT } from '@support/needs.ts';
import { describe, expect, it } from 'vitest';

const sourcesOf = (folder) =>
  readdirSync(join(ROOT, folder, 'src'), { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => join(folder, 'src', name))
    .map((file) => ({ file, text: readFileSync(join(ROOT, file), 'utf8') }));

const importsOf = (folder) =>
  sourcesOf(folder).flatMap(({ file, text }) =>
    [...text.matchAll(/^(?:import|export|\}) ?[^'\n;]*?from '([^']+)';$|import\('([^']+)'\)/gm)].map(
      ([, fixed, lazy]) => ({
        file,
        name: fixed ?? lazy,
      }),
    ),
  );

const workspaceImports = (folder) => [
  ...new Set(importsOf(folder).flatMap(({ name }) => /^@baton\/(\w+)/.exec(name)?.[1] ?? [])),
];

const PACKAGES = readdirSync(join(ROOT, 'packages')).map((name) => `packages/${name}`);

describe('the architecture', () => {
  it('lets session import nothing', () => {
    expect(importsOf('packages/session').filter(({ name }) => !name.startsWith('./'))).toEqual([]);
  });

  it.each(PACKAGES)('lets %s import session and no other package of ours', (folder) => {
    expect(workspaceImports(folder).filter((name) => name !== 'session')).toEqual([]);
  });

  it('lets the web app import only the contract', () => {
    expect(workspaceImports('apps/web')).toEqual(['contract']);
  });

  it.each([...PACKAGES, 'apps/web'])('keeps the relative imports of %s inside it', (folder) => {
    const leaves = ({ file, name }) =>
      name.startsWith('.') && !resolve(ROOT, dirname(file), name).startsWith(join(ROOT, folder));
    expect(importsOf(folder).filter(leaves)).toEqual([]);
  });

  it('keeps the brief free of I/O', () => {
    expect(importsOf('packages/brief').filter(({ name }) => /^node:(fs|child_process|net|http|os)/.test(name))).toEqual(
      [],
    );
  });

  it('keeps the use cases apart from the doors onto them', () => {
    const reachesUp = ({ file, name }) =>
      /\/src\/(?!http|cli|mcp)\w+\//.test(file) && /\.\.\/(http|cli|mcp)\//.test(name);
    expect(importsOf('apps/server').filter(reachesUp)).toEqual([]);
  });

  it.each(['http', 'mcp'])('keeps the %s door apart from the other two', (door) => {
    const crosses = ({ file, name }) => file.includes(`/src/${door}/`) && /\.\.\/(http|cli|mcp)\//.test(name);
    expect(importsOf('apps/server').filter(crosses)).toEqual([]);
  });

  it("branches on an agent's name nowhere outside the agents", () => {
    const branch = new RegExp(`(?:[=!]==|case) '(?:${AGENTS.join('|')})'`);
    const others = [...PACKAGES.filter((folder) => folder !== 'packages/agents'), 'apps/server', 'apps/web'];
    expect(
      others
        .flatMap(sourcesOf)
        .filter(({ text }) => branch.test(text))
        .map(({ file }) => file),
    ).toEqual([]);
  });
});
