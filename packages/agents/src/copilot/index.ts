import { asTime } from '@baton/session';
import type { Agent, Host } from '../agent.ts';
import { rowLogReader } from '../shared/row-log.ts';
import { command } from './command.ts';
import { read } from './events.ts';
import { chosenName, eraseSession, openSessions, sessionRoots, writeSession } from './sessions.ts';
import { hooks, setup } from './setup.ts';

export const createCopilot = (host: Host): Agent => ({
  name: 'copilot',
  label: 'Copilot CLI',
  color: '#db61a2',
  installCommand: 'npm install -g @github/copilot',
  efforts: ['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'],
  instructionFiles: ['AGENTS.md', '.github/copilot-instructions.md', 'CLAUDE.md', 'GEMINI.md'],
  // It does in a prompt, but not in a turn that was written for it.
  attachesPaths: false,
  reopens: ['resume'],
  resumeTakesPrompt: true,
  takesBriefAsSession: true,
  folderVariables: ['COPILOT_HOME'],
  sessionVariables: [
    ...['COPILOT_CLI', 'COPILOT_AGENT_SESSION_ID', 'COPILOT_LOADER_PID'],
    ...['COPILOT_CLI_BINARY_VERSION', 'COPILOT_CLI_RESOLVED_DIST_DIR'],
  ],
  reader: rowLogReader({
    agent: 'copilot',
    roots: (extraFolders) => sessionRoots(host, extraFolders),
    layouts: ['{id}/events.jsonl'],
    describe: chosenName,
    timeOf: (event) => asTime(event.timestamp),
    read,
  }),
  openSessions: () => openSessions(host),
  caller: (env) => (env.COPILOT_CLI || env.COPILOT_AGENT_SESSION_ID ? { id: env.COPILOT_AGENT_SESSION_ID } : undefined),
  command,
  write: (session, install) => writeSession(host, session, install),
  erase: (session) => eraseSession(host, session),
  setup: (baton) => setup(host, baton),
  hooks: hooks(host),
});
