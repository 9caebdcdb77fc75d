import type { Reader } from '@baton/session';
import type { Agent, Host } from '../agent.ts';
import { PLUGIN_HOOKS } from '../shared/plugin-hooks.ts';
import { foldersRunning, sessionsInArguments } from '../shared/processes.ts';
import { command, INSTALL_COMMAND } from './command.ts';
import { contextWindows } from './config.ts';
import { sessionRoots } from './folders.ts';
import { headless } from './headless.ts';
import { locate, watches } from './locate.ts';
import { expand, parse } from './parse.ts';
import { setup } from './setup.ts';
import { extend, resolve, type Step } from './views.ts';
import { eraseSession, writeSession } from './write.ts';

export function createOpenCode(host: Host): Agent {
  const windowOf = contextWindows(host);
  const reader: Reader<Step> = {
    agent: 'opencode',
    roots: (extraFolders) => sessionRoots(host, extraFolders),
    watches: (root, path) => watches(root, path, host),
    locate: (root, changedPath) => locate(root, changedPath, host),
    parse: (source, cursor) => parse(source, cursor, host, windowOf),
    resolve,
    extend,
    // The next prompt makes an `/undo` final by deleting its rows.
    wasRewound: (_source, wentOn) => wentOn,
    expand: (source, pointer) => expand(source, pointer, host),
  };
  return {
    name: 'opencode',
    label: 'OpenCode',
    color: '#c9a227',
    installCommand: INSTALL_COMMAND,
    efforts: [],
    instructionFiles: ['AGENTS.md', 'CLAUDE.md'],
    attachesPaths: false,
    reopens: ['resume', 'fork'],
    resumeTakesPrompt: false,
    folderVariables: [
      ...['XDG_DATA_HOME', 'XDG_CONFIG_HOME', 'XDG_STATE_HOME', 'XDG_CACHE_HOME'],
      ...['OPENCODE_DB', 'OPENCODE_CONFIG', 'OPENCODE_CONFIG_DIR'],
    ],
    sessionVariables: ['OPENCODE', 'OPENCODE_PID', 'AGENT'],
    reader,
    openFolders: () => foldersRunning('opencode'),
    openSessions: () => sessionsInArguments('opencode', ['--session', '-s']),
    caller: (env) => (env.OPENCODE === '1' ? { id: undefined } : undefined),
    command: (request, install) => command(host, request, install),
    write: (session, install) => writeSession(host, session, install),
    erase: (session, install) => eraseSession(host, session, install),
    headless: (request, install) => headless(host, request, install),
    setup: (baton) => setup(host, baton),
    hooks: PLUGIN_HOOKS,
  };
}
