import { basename, join, resolve, sep } from 'node:path';
import type { Located } from '@baton/session';
import type { Host } from '../agent.ts';
import { findFiles } from '../shared/files.ts';

const MAX_FOLDER_NAME_CHARS = 200;
/** `<project>/<session>/subagents/workflows/<run>/agent-<id>.jsonl` */
const MAX_DEPTH = 6;

export const configFolder = ({ env, home }: Host): string => resolve(home, env.CLAUDE_CONFIG_DIR || '.claude');

export const stateFile = (host: Host): string =>
  join(host.env.CLAUDE_CONFIG_DIR ? configFolder(host) : host.home, '.claude.json');

/** Claude Code's own rule. Without the `u` flag an emoji becomes two dashes, as it does there. */
export function projectFolderName(realCwd: string): string {
  const name = realCwd.replace(/[^a-zA-Z0-9]/g, '-');
  if (name.length <= MAX_FOLDER_NAME_CHARS) return name;
  let hash = 0;
  for (let i = 0; i < realCwd.length; i++) hash = ((hash << 5) - hash + realCwd.charCodeAt(i)) | 0;
  return `${name.slice(0, MAX_FOLDER_NAME_CHARS)}-${Math.abs(hash).toString(36)}`;
}

/** An extra folder may be a copy of a home, of `.claude` or of `projects`. */
export const sessionRoots = (host: Host, extraFolders: string[]): string[] => [
  join(configFolder(host), 'projects'),
  ...extraFolders.flatMap((folder) =>
    basename(folder) === 'projects' ? folder : [join(folder, '.claude', 'projects'), join(folder, 'projects')],
  ),
];

export const subagentSessionId = (agentId: string): string => `agent-${agentId}`;

export const isSubagentFile = (file: string): boolean => basename(file).startsWith('agent-');

const partsBelow = (root: string, path: string): string[] => path.slice(root.length).split(sep).filter(Boolean);

function isSessionFile(root: string, file: string): boolean {
  if (!file.endsWith('.jsonl')) return false;
  const parts = partsBelow(root, file);
  return parts.length === 2 || (parts[2] === 'subagents' && isSubagentFile(file));
}

export function watches(root: string, path: string): boolean {
  const parts = partsBelow(root, path);
  if (parts.length <= 1 || isSessionFile(root, path)) return true;
  const isFolder = !basename(path).includes('.');
  return isFolder && parts[1] !== 'memory' && (parts.length === 2 || parts[2] === 'subagents');
}

export function* locate(root: string, changedPath = root): Generator<Located> {
  const depth = MAX_DEPTH - partsBelow(root, changedPath).length;
  for (const found of findFiles(changedPath, depth, (file) => isSessionFile(root, file))) {
    if (found.kind === 'unreadable') yield found;
    else {
      const { file, stamp, modifiedAt, bytes } = found;
      yield { kind: 'source', source: { id: basename(file, '.jsonl'), file, stamp, modifiedAt, bytes } };
    }
  }
}
