import type { Agent, AgentCommand, CommandRequest, Host } from '../agent.ts';
import { promptArgument } from '../shared/prompt-argument.ts';
import { rowLogReader } from '../shared/row-log.ts';
import { cwdOf, sessionRoots } from './folders.ts';
import { read, timeOf } from './rows.ts';

function command(request: CommandRequest): AgentCommand {
  const { model, effort, extraArgs } = request;
  const prompt = promptArgument(request);
  return {
    args: [...(model ? ['--model', model] : []), ...(prompt ? [prompt] : []), ...extraArgs],
    warnings: effort ? ['Cursor has no flag for effort, so its own setting applies.'] : [],
  };
}

/** It reopens nothing: its CLI cannot resume the editor's chats, and a transcript does not say which kind it is. */
export const createCursor = (host: Host): Agent => ({
  name: 'cursor',
  // `cursor` is the editor, and the CLI's other name, `agent`, could be any program.
  program: 'cursor-agent',
  label: 'Cursor',
  color: '#3f3f46',
  installCommand: 'curl https://cursor.com/install -fsS | bash',
  efforts: [],
  instructionFiles: ['AGENTS.md', 'CLAUDE.md'],
  attachesPaths: false,
  folderVariables: ['CURSOR_CONFIG_DIR'],
  sessionVariables: ['CURSOR_AGENT'],
  reader: rowLogReader({
    agent: 'cursor',
    roots: (extraFolders) => sessionRoots(host, extraFolders),
    layouts: [
      '*/agent-transcripts/{id}.jsonl',
      '*/agent-transcripts/*/{id}.jsonl',
      '*/agent-transcripts/{parent}/subagents/{id}.jsonl',
    ],
    describe: (source, root) => ({ cwd: cwdOf(source, root) }),
    timeOf,
    read,
  }),
  command,
});
