import { join } from 'node:path';
import type { Agent, Host } from '../agent.ts';
import { ownFileEdit } from '../shared/config-edits.ts';
import { eraseFile } from '../shared/erase-file.ts';
import { PLUGIN_HOOKS } from '../shared/plugin-hooks.ts';
import { foldersRunning } from '../shared/processes.ts';
import { command } from './command.ts';
import { setupExtension } from './extension.ts';
import { agentFolder } from './folders.ts';
import { headless } from './headless.ts';
import { createReader } from './reader.ts';
import { writeSession } from './write.ts';

export const createPi = (host: Host): Agent => ({
  name: 'pi',
  label: 'pi',
  color: '#8b5cf6',
  installCommand: 'npm install -g @earendil-works/pi-coding-agent',
  efforts: ['off', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'],
  instructionFiles: ['AGENTS.md', 'CLAUDE.md'],
  attachesPaths: false,
  reopens: ['resume', 'fork'],
  resumeTakesPrompt: true,
  holdsPrompt: true,
  folderVariables: ['PI_CODING_AGENT_DIR', 'PI_CODING_AGENT_SESSION_DIR'],
  sessionVariables: [
    'AI_AGENT',
    'PI_CODING_AGENT',
    'PI_SESSION_ID',
    'PI_SESSION_FILE',
    'PI_PROVIDER',
    'PI_MODEL',
    'PI_REASONING_LEVEL',
  ],
  reader: createReader(host),
  openFolders: () => foldersRunning('pi'),
  caller: (env) => (env.PI_SESSION_ID || env.PI_CODING_AGENT ? { id: env.PI_SESSION_ID || undefined } : undefined),
  command,
  write: async (session) => writeSession(host, session),
  erase: eraseFile,
  headless: (request, install) => headless(host, request, install),
  setup: (baton) => [
    ownFileEdit({
      file: join(agentFolder(host), 'extensions', 'baton.js'),
      purpose: 'Baton’s tools, commands and hooks',
      content: setupExtension(baton),
    }),
  ],
  hooks: { ...PLUGIN_HOOKS, runsCommandsItself: true },
});
