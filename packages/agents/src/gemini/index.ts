import type { Reader } from '@baton/session';
import type { Agent, Host } from '../agent.ts';
import { eraseFile } from '../shared/erase-file.ts';
import { foldersRunning, sessionsInArguments } from '../shared/processes.ts';
import { command, INSTALL_COMMAND } from './command.ts';
import { sessionRoots } from './folders.ts';
import { headless } from './headless.ts';
import { HOOKS } from './hooks.ts';
import { locate, watches } from './locate.ts';
import { expand, parse } from './parse.ts';
import { setup } from './setup.ts';
import { extend, resolve, type Step } from './views.ts';
import { writeSession } from './write.ts';

export function createGemini(host: Host): Agent {
  const reader: Reader<Step> = {
    agent: 'gemini',
    roots: (extraFolders) => sessionRoots(host, extraFolders),
    watches,
    locate,
    parse,
    resolve,
    extend,
    expand,
  };
  return {
    name: 'gemini',
    label: 'Gemini CLI',
    color: '#4f8cf7',
    installCommand: INSTALL_COMMAND,
    installNote:
      'It needs a Code Assist licence or a paid API key: free, Pro and Ultra accounts moved to Antigravity CLI, ' +
      'which Baton does not read.',
    efforts: [],
    instructionFiles: ['GEMINI.md'],
    // It does in a typed prompt, but a brief is itself attached.
    attachesPaths: false,
    reopens: ['resume', 'fork'],
    resumeTakesPrompt: false,
    folderVariables: ['GEMINI_CLI_HOME'],
    sessionVariables: ['GEMINI_CLI', 'GEMINI_SESSION_ID', 'GEMINI_PROJECT_DIR', 'GEMINI_CWD', 'GEMINI_CLI_NO_RELAUNCH'],
    reader,
    openFolders: () => foldersRunning('gemini'),
    openSessions: () => sessionsInArguments('gemini', ['--session-id', '--resume', '-r']),
    caller(env) {
      // Only hooks are told the id.
      return env.GEMINI_CLI === '1' || env.GEMINI_SESSION_ID ? { id: env.GEMINI_SESSION_ID } : undefined;
    },
    command: (request, install) => command(host, request, install),
    write: (session, install) => writeSession(host, session, install),
    erase: eraseFile,
    headless: (request, install) => headless(host, request, install),
    setup: (baton) => setup(host, baton),
    hooks: HOOKS,
  };
}
