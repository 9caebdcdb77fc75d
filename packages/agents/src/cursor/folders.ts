import { join, relative, resolve, sep } from 'node:path';
import { asFields, asString, type Source } from '@baton/session';
import type { Host } from '../agent.ts';
import { namesIn, readJson } from '../shared/files.ts';

export const sessionRoots = ({ env, home }: Host, extraFolders: string[]): string[] => [
  resolve(home, env.CURSOR_CONFIG_DIR || '.cursor', 'projects'),
  ...extraFolders.flatMap((folder) => [join(folder, '.cursor/projects'), join(folder, 'projects')]),
];

const slugOf = (path: string): string => path.match(/[a-zA-Z0-9]+/g)?.join('-') ?? '';

/** A slug cannot be read back, but the folders that would give it can be looked for. */
function foldersWith(slug: string, below: string): string[] {
  return namesIn(below).flatMap((name) => {
    const path = join(below, name);
    if (!slugOf(name) || !`${slug}-`.startsWith(`${slugOf(path)}-`)) return [];
    return slugOf(path) === slug ? [path] : foldersWith(slug, path);
  });
}

/** A transcript does not name its folder. The CLI notes it when the user trusts it, and the editor nowhere. */
export function cwdOf({ file }: Source, root: string): string | undefined {
  const [slug = ''] = relative(root, file).split(sep);
  const trusted = asString(asFields(readJson(join(root, slug, '.workspace-trusted'))).workspacePath);
  const found = trusted ? [trusted] : foldersWith(slugOf(slug), sep);
  return found.length === 1 ? found[0] : undefined;
}
