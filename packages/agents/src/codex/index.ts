import { asString } from '@baton/session';
import type { Agent, Host } from '../agent.ts';
import { command } from './command.ts';
import { headless } from './headless.ts';
import { hooks } from './hooks.ts';
import { openSessions } from './open-sessions.ts';
import { createReader } from './reader.ts';
import { codexHome } from './rollouts.ts';
import { setup } from './setup.ts';
import { eraseSession, writeSession } from './write.ts';

export const createCodex = (host: Host, folderVariables: () => string[] = () => []): Agent => ({
  name: 'codex',
  label: 'Codex',
  color: '#10a37f',
  installCommand: 'npm install -g @openai/codex',
  efforts: ['low', 'medium', 'high', 'xhigh', 'max'],
  instructionFiles: ['AGENTS.md', 'AGENTS.override.md'],
  attachesPaths: false,
  reopens: ['resume', 'fork'],
  resumeTakesPrompt: true,
  takesBriefAsSession: true,
  folderVariables: ['CODEX_HOME', 'CODEX_SQLITE_HOME'],
  sessionVariables: [
    'CODEX_THREAD_ID',
    'CODEX_SESSION_ID',
    'CODEX_SANDBOX',
    'CODEX_SANDBOX_NETWORK_DISABLED',
    'CODEX_CI',
    'CODEX_TOOL_CALL_ID',
    'CODEX_PERMISSION_PROFILE',
  ],
  reader: createReader(host),
  openSessions: () => openSessions(codexHome(host)),
  caller: (env) => (env.CODEX_THREAD_ID ? { id: env.CODEX_THREAD_ID } : undefined),
  // It tells its MCP servers nothing at their start.
  mcpCaller: (meta) => asString(meta.threadId),
  isSharedServer: (argv) => argv[1] === 'app-server',
  command: (request, install) => command(request, install, folderVariables()),
  write: (session, install) => writeSession(host, session, install),
  erase: (session, install) => eraseSession(host, session, install),
  headless: (request, install) => headless(host, request, install),
  setup: (baton) => setup(codexHome(host), baton, folderVariables()),
  hooks: hooks(codexHome(host)),
});
