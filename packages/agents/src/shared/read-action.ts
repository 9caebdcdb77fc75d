import type { ToolAction } from '@baton/session';

const SKILL_FILE = /([^\\/]+)[\\/]SKILL\.md$/;

/** For agents whose model loads a skill by reading its file. */
export function readAction(paths: string[]): ToolAction {
  const [path = ''] = paths;
  const name = paths.length === 1 ? SKILL_FILE.exec(path)?.[1] : undefined;
  return name ? { type: 'skill', name, path } : { type: 'read', paths };
}
