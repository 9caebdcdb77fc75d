import { isAbsolute, join, resolve } from 'node:path';
import { asFields, asString } from '@baton/session';
import type { Host } from '../agent.ts';
import { namesIn, readJson } from '../shared/files.ts';

const expandHome = (path: string, host: Host): string => path.replace(/^~(?=$|[\\/])/, () => host.home);

export const agentFolder = (host: Host): string =>
  resolve(expandHome(host.env.PI_CODING_AGENT_DIR || '~/.pi/agent', host));

/** The one folder for every project's sessions, if the user chose one. A relative path starts from each project. */
function chosenFolder(host: Host): string | undefined {
  const folder =
    host.env.PI_CODING_AGENT_SESSION_DIR ||
    asString(asFields(readJson(join(agentFolder(host), 'settings.json'))).sessionDir);
  return folder ? expandHome(folder, host) : undefined;
}

const holdsSessions = (folder: string): boolean =>
  namesIn(folder).some((name) => /^--.*--$/.test(name) || idInFileName(name));

/** An extra folder may be a copy of a home, or of any folder from `.pi` down to the one with the files. */
const rootsIn = (folder: string): string[] => [
  join(folder, '.pi/agent/sessions'),
  ...[join(folder, 'agent/sessions'), join(folder, 'sessions'), folder].filter(holdsSessions),
];

export function sessionRoots(host: Host, extraFolders: string[]): string[] {
  const chosen = chosenFolder(host);
  const roots = [
    join(agentFolder(host), 'sessions'),
    ...(chosen && isAbsolute(chosen) ? [resolve(chosen)] : []),
    ...extraFolders.flatMap(rootsIn),
  ];
  return [...new Set(roots)];
}

/** Where pi looks for the sessions of a project, given by its real path. */
export function projectFolder(host: Host, cwd: string): string {
  const chosen = chosenFolder(host);
  if (chosen) return resolve(cwd, chosen);
  return join(agentFolder(host), 'sessions', `--${cwd.replace(/^[/\\]/, '').replace(/[/\\:]/g, '-')}--`);
}

export const sessionFileName = (id: string, startedAt: Date): string =>
  `${startedAt.toISOString().replace(/[:.]/g, '-')}_${id}.jsonl`;

/** Also takes a path from another system, as `parentSession` may be. */
export const idInFileName = (file: string): string | undefined =>
  /\d{4}-\d\d-\d\dT[\d-]+Z_([^\\/]+)\.jsonl$/.exec(file)?.[1];
