import type { Agent, Host } from '../agent.ts';
import { eraseFile } from '../shared/erase-file.ts';
import { command } from './command.ts';
import { headless } from './headless.ts';
import { hooks } from './hooks.ts';
import { caller, openSessions, SESSION_VARIABLES } from './processes.ts';
import { createReader } from './reader.ts';
import { setup } from './setup.ts';
import { writeSession } from './write.ts';

export const createClaude = (host: Host): Agent => ({
  name: 'claude',
  label: 'Claude Code',
  color: '#d97757',
  installCommand: 'npm install -g @anthropic-ai/claude-code',
  efforts: ['low', 'medium', 'high', 'xhigh', 'max'],
  instructionFiles: ['CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md'],
  attachesPaths: true,
  reopens: ['resume', 'fork'],
  resumeTakesPrompt: true,
  folderVariables: ['CLAUDE_CONFIG_DIR', 'CLAUDE_CODE_PROJECT_DIR_NAME'],
  sessionVariables: SESSION_VARIABLES,
  reader: createReader(host),
  openSessions: () => openSessions(host),
  caller: (env) => caller(host, env),
  command,
  write: async (session) => writeSession(host, session),
  erase: eraseFile,
  headless: (request, install) => headless(host, request, install),
  setup: (baton) => setup(host, baton),
  hooks: hooks(host),
});
