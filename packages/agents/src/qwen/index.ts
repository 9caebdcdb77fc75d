import { asTime } from '@baton/session';
import type { Agent, Host } from '../agent.ts';
import { eraseFile } from '../shared/erase-file.ts';
import { rowLogReader } from '../shared/row-log.ts';
import { command } from './command.ts';
import { read } from './records.ts';
import { openSessions, sessionRoots, writeSession } from './sessions.ts';
import { hooks, setup } from './setup.ts';

const SESSION_VARIABLES = [
  'QWEN_CODE QWEN_CODE_SESSION_ID QWEN_CODE_PROMPT_ID QWEN_CODE_AGENT_ID QWEN_CODE_PROJECT_DIR QWEN_CODE_CLI',
  'QWEN_CODE_MODEL QWEN_CODE_MODEL_IDENTITY QWEN_CODE_MESSAGING_SOCKET QWEN_CODE_MESSAGING_TOKEN',
  'QWEN_CODE_NO_RELAUNCH QWEN_CODE_PRIVATE_RELAUNCH_ENV_PROVENANCE QWEN_CODE_LAUNCHER_PID QWEN_CODE_STARTUP_VERSION',
  'QWEN_CODE_MANAGED_NPM_ROOT QWEN_CODE_MANAGED_NPM_PIN',
].flatMap((names) => names.split(' '));

export const createQwen = (host: Host): Agent => ({
  name: 'qwen',
  label: 'Qwen Code',
  color: '#06b6d4',
  installCommand: 'npm install -g @qwen-code/qwen-code',
  efforts: [],
  instructionFiles: ['QWEN.md', 'AGENTS.md'],
  // It does in a prompt, but not in a turn that was written for it.
  attachesPaths: false,
  reopens: ['resume', 'fork'],
  resumeTakesPrompt: true,
  takesBriefAsSession: true,
  folderVariables: ['QWEN_HOME', 'QWEN_RUNTIME_DIR'],
  sessionVariables: SESSION_VARIABLES,
  reader: rowLogReader({
    agent: 'qwen',
    roots: (extraFolders) => sessionRoots(host, extraFolders),
    layouts: ['*/chats/{id}.jsonl', '*/chats/archive/{id}.jsonl'],
    timeOf: (record) => asTime(record.timestamp),
    read,
  }),
  openSessions: () => openSessions(host),
  caller: (env) => (env.QWEN_CODE || env.QWEN_CODE_SESSION_ID ? { id: env.QWEN_CODE_SESSION_ID } : undefined),
  command,
  write: async (session, install) => writeSession(host, session, install),
  erase: eraseFile,
  setup: (baton) => setup(host, baton),
  hooks: hooks(host),
});
